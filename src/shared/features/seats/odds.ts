import type { Id } from '../../base/fields'
import { hasName } from '../../base/names'
import { isRefusal, refuse, type Refusal } from '../../base/refusal'
import type { Campaign, Character } from '../../engine/campaign'
import { systemOf } from '../../engine/systems'
import { GONE } from '../../kernel/command'
import type { Offer } from '../../kernel/offers'
import { spellFigures } from '../../world/casting/card'
import { summons } from '../../world/casting/working'
import { shippedSpell } from '../../world/spells/catalogue'
import { stanceOf } from '../../world/spells/facts'
import type { Spell, Stance } from '../../world/spells/model'
import { asPlayersKnowIt } from '../players/in-sight'
import { choiceIn, chosenFrom } from './choices'
import type { CastChoice, SeatOdds } from './model'
import { targetsNamed } from './targets'

/** A spell of the GM's own making is a secret from whoever does not have it. */
export function offerFor(known: Campaign, character: Character, choice: CastChoice): Offer | Refusal {
  const { casting } = systemOf(character)
  if (!casting) return refuse('noCaster', 'You cast no spells.')
  if (!shippedSpell(choice.spell) && !hasName(casting.spellsOf(known, character), choice.spell))
    return refuse('unknownSpell', `You know of no spell called “${choice.spell}”.`)
  return casting.offers.offer(known, character, choice.spell, choice.options)
}

const AIMS: Record<Stance, SeatOdds['aim']> = {
  helpful: 'friends',
  allies: 'friends',
  hostile: 'foes',
  both: 'anyone',
}

function aimOf(spell: Spell): SeatOdds['aim'] {
  if (spell.aim === 'none' || summons(spell)) return 'nobody'
  return spell.aim === 'self' ? 'self' : AIMS[stanceOf(spell)]
}

/** The caster's own odds. A target's chances would give its figures away, so targets are only checked. */
export function seatOdds(whole: Campaign, who: Id, choice: CastChoice): SeatOdds | Refusal {
  const known = asPlayersKnowIt(whole)
  const character = known.characters[who]
  if (!character) return GONE
  const [offer, on] = [offerFor(known, character, choice), targetsNamed(known, character, choice.targets)]
  if (isRefusal(offer)) return offer
  if (isRefusal(on)) return on
  const { working, cost, works, harm, harmName } = offer
  const as = chosenFrom(working.spell, choice.as)
  if (isRefusal(as)) return as
  return {
    kind: 'odds',
    does: spellFigures(working, as).join(', '),
    cost,
    works,
    harm,
    harmName,
    lines: [
      ...offer.objections.map(({ message }) => `${message} The GM would have to allow it.`),
      ...offer.lines,
    ],
    options: offer.options,
    choice: choiceIn(working.spell),
    aim: aimOf(working.spell),
  }
}
