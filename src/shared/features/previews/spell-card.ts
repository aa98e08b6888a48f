import type { Id } from '../../base/fields'
import { hasName } from '../../base/names'
import { isRefusal } from '../../base/refusal'
import { capitalised } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import { systemOf } from '../../engine/systems'
import { spellFigures } from '../../world/casting/card'
import { foeWorking } from '../../world/casting/free-casts'
import { everyone } from '../../world/creatures/roster'
import { costWords } from '../../world/spells/facts'
import type { Spell, SpellList } from '../../world/spells/model'

/** "Wizard 3, Fire 3" */
export const levelWords = ({ levels, domains }: Spell): string =>
  [...Object.entries(levels), ...domains.map((domain) => [domain.name, domain.level] as const)]
    .map(([name, at]) => `${capitalised(name)} ${at}`)
    .join(', ')

/** The facts that a spell has, by name. A table that casts from `onlyList` has no use for the d20 ones. */
export function cardFacts(spell: Spell, onlyList?: SpellList): [string, string][] {
  const { school, subschool, descriptors, duration, save } = spell
  const kind = [school, subschool && `(${subschool})`, descriptors && `[${descriptors}]`]
    .filter(Boolean)
    .join(' ')
  const facts = onlyList
    ? { School: kind, Level: spell.levels[onlyList]?.toString(), Duration: duration, Save: save && 'Yes' }
    : {
        School: kind,
        Levels: levelWords(spell),
        Components: spell.components,
        'Casting time': spell.castingTime,
        Range: spell.range,
        'Area or target': spell.area,
        Duration: duration,
        Save: [spell.savingThrow, save].find(Boolean) ?? 'None',
        'Spell resistance': spell.resistance,
        Cost: costWords(spell).join(', '),
      }
  return Object.entries(facts).flatMap(([name, words]): [string, string][] => (words ? [[name, words]] : []))
}

interface Hands {
  id: Id
  label: string
  figures: string[]
}

/** A spell's figures for each who might cast it: those who have it, the other casters, and then the foes. */
export function figuresInHands(campaign: Campaign, spell: Spell): Hands[] {
  const casters = everyone(campaign).flatMap((character) => {
    const { casting } = systemOf(character)
    const held = casting?.inHand(campaign, character, spell.name)
    if (!casting || !held) return []
    const has = hasName(casting.spellsOf(campaign, character), spell.name)
    const label = has ? character.name : `${character.name} (lacks it)`
    return [{ has, hands: { id: character.id, label, figures: [...spellFigures(held.working), held.price] } }]
  })
  const foes = Object.values(campaign.foes).flatMap(({ id, name }) => {
    const working = foeWorking(campaign, { who: id, spell: spell.name })
    return isRefusal(working) ? [] : [{ id, label: name, figures: spellFigures(working) }]
  })
  return [...casters.sort((a, b) => Number(b.has) - Number(a.has)).map(({ hands }) => hands), ...foes]
}
