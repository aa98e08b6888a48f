import { sameName } from '../../base/names'
import { refuse, type Refusal } from '../../base/refusal'
import { spokenName, summonListOf } from '../../world/casting/summoning'
import { summons } from '../../world/casting/working'
import { rulesOf } from '../../world/spells/facts'
import type { Spell } from '../../world/spells/model'
import { choicesOf } from '../../world/spells/outcomes'
import type { SeatOdds } from './model'

/** Only the spell itself is read. Asking the bestiary would tell a player which monsters the GM has made. */
const listOf = (spell: Spell): string[] => (summons(spell) ? summonListOf(spell) : choicesOf(rulesOf(spell)))

export function choiceIn(spell: Spell): SeatOdds['choice'] {
  const names = [...new Set(listOf(spell).map(spokenName))]
  return names.length > 1 ? { of: summons(spell) ? 'creature' : 'variant', names } : null
}

/** The player's choice, as the spell lists it. */
export function chosenFrom(spell: Spell, named: string | undefined): string | undefined | Refusal {
  if (named === undefined) return undefined
  return (
    listOf(spell).find((listed) => sameName(spokenName(listed), named)) ??
    refuse('noChoice', `“${named}” is not among your choices for this spell.`)
  )
}
