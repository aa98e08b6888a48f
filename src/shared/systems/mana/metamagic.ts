import { featKey } from '../../base/d20'
import type { Part } from '../../base/explained'
import { didYouMean } from '../../base/names'
import { objection, refuse, type Refusal } from '../../base/refusal'
import { hasFeat } from './classes'
import { AUTHORS_MANA_RULES, type ManaRules } from './house-rules'
import type { ManaCharacter } from './model'

export const HEIGHTEN = 'Heighten'

type Feat = ManaRules['metamagic'][number]

/** Each feat once. Of two spellings, the author's or else the first gives the name, and the last the levels. */
export function metamagicFeats({ metamagic }: Pick<ManaRules, 'metamagic'>): Feat[] {
  const spellings = [...AUTHORS_MANA_RULES.metamagic, ...metamagic]
  const feats = new Map<string, Feat>()
  for (const { name, levels } of metamagic) {
    const first = spellings.find((other) => featKey(other.name) === featKey(name))
    feats.set(featKey(name), { name: first?.name ?? name, levels })
  }
  feats.delete(featKey(HEIGHTEN))
  return [...feats.values()]
}

/** The feats with one added, or changed if it is there under any spelling. */
export function withFeat({ metamagic }: ManaRules, { name, levels }: Feat): Feat[] | Refusal {
  if (featKey(name) === featKey(HEIGHTEN))
    return refuse('heighten', 'Heighten adds as many levels as the caster chooses.')
  return metamagicFeats({
    metamagic: [...metamagic, { name: name.trim().replace(/\s+spell$/i, ''), levels }],
  })
}

export const metamagicNames = (rules: ManaRules): string[] => [
  ...metamagicFeats(rules).map(({ name }) => name),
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
    const feat = metamagicFeats(rules).find(({ name }) => featKey(name) === featKey(typed))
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
