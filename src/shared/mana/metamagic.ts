import { objection, refuse, type Refusal } from '../campaign/refusal'
import type { Part } from '../explained'
import { didYouMean } from '../names'
import { featKey, hasFeat } from './classes'
import type { ManaRules } from './house-rules'
import type { ManaCharacter } from './model'

export const HEIGHTEN = 'Heighten'
export const EXTEND = 'Extend'

export const metamagicNames = (rules: ManaRules): string[] => [
  ...rules.metamagic.map(({ name }) => name),
  HEIGHTEN,
]

export interface Metamagic {
  /** The levels that each feat adds. */
  parts: Part[]
  objections: Refusal[]
}

export function applyMetamagic(
  rules: ManaRules,
  caster: ManaCharacter,
  spellLevel: number,
  { metamagic = [], heighten }: { metamagic?: string[]; heighten?: number },
): Metamagic | Refusal {
  const parts: Part[] = []
  if (heighten !== undefined) {
    if (heighten <= spellLevel)
      return refuse('heighten', `Heighten must raise the spell above level ${spellLevel}, up to 9.`)
    parts.push([heighten - spellLevel, HEIGHTEN])
  }
  for (const typed of metamagic) {
    const feat = rules.metamagic.find(({ name }) => featKey(name) === featKey(typed))
    if (!feat)
      return refuse(
        'unknownFeat',
        `There is no metamagic called “${typed}”.${didYouMean(typed, metamagicNames(rules))}`,
      )
    parts.push([feat.levels, feat.name])
  }
  const names = parts.map(([, name]) => name)
  const objections = names.flatMap((name, index) => {
    if (names.indexOf(name) < index)
      return [objection('featTwice', `${name} can be used only once on a spell.`)]
    return hasFeat(caster, name)
      ? []
      : [objection('noFeat', `${caster.name} does not have the ${name} feat.`)]
  })
  return { parts, objections }
}
