import { d20, type Id } from '../../base/fields'
import { fudgeThrow, sumOfThrow, type FudgeThrow } from '../../base/fudge-dice'
import { findNamed } from '../../base/names'
import { withoutBlanks } from '../../base/objects'
import { isRefusal, refuse, validate, type Refusal } from '../../base/refusal'
import { parseThrow, type DiceKind } from '../../base/typed-dice'
import { allOf, capitalised, upon } from '../../base/words'
import type { Campaign, Character } from '../../engine/campaign'
import type { Command } from '../../engine/commands'
import { systemOf } from '../../engine/systems'
import { GONE } from '../../kernel/command'
import { intendedActivity } from '../../world/activity/activity'
import { initiativeOf } from '../../world/fights/joining'
import { chargedOf } from '../../world/items/charged'
import { asPlayersKnowIt } from '../players/in-sight'
import { chosenFrom } from './choices'
import type { Proposal, SeatView } from './model'
import { offerFor } from './odds'
import { seenBy, targetsNamed } from './targets'

type Of<Kind> = Extract<Proposal, { kind: Kind }>

function thrownAs(dice: DiceKind, typed = ''): FudgeThrow | undefined | Refusal {
  const thrown = parseThrow(typed, dice)
  return thrown === undefined || isRefusal(thrown)
    ? thrown
    : validate(dice === 'd20' ? d20 : fudgeThrow, thrown)
}

function castCommand(known: Campaign, character: Character, cast: Of<'cast'>): Command | Refusal {
  const offer = offerFor(known, character, cast)
  if (isRefusal(offer)) return offer
  const on = targetsNamed(known, character, cast.targets)
  if (isRefusal(on)) return on
  const as = chosenFrom(offer.working.spell, cast.as)
  if (isRefusal(as)) return as
  const die = thrownAs(systemOf(character).dice, cast.die)
  return isRefusal(die) ? die : offer.command({ on, as }, die)
}

function itemCommand(known: Campaign, character: Character, use: Of<'item'>): Command | Refusal {
  // Of two wands with one name, the player means one that still works.
  const held = chargedOf(known, character.id).toSorted((a, b) => Number(b.left > 0) - Number(a.left > 0))
  const item = findNamed(held, use.item)
  if (!item) return refuse('notUsable', `You have nothing to use called “${use.item}”.`)
  const on = targetsNamed(known, character, use.targets)
  if (isRefusal(on)) return on
  if (on && item.form === 'counter') return refuse('noSpell', `${item.name} takes no targets.`)
  return { type: 'useItem', item: item.id, ...withoutBlanks({ on }) }
}

function activityCommand(
  known: Campaign,
  character: Character,
  { activity }: Of<'activity'>,
): Command | Refusal {
  return intendedActivity(known, character) === activity
    ? refuse('unchanged', 'You are doing that already.')
    : { type: 'chooseActivity', who: [character.id], activity }
}

/** The count is the GM's to see, so it is made from the whole campaign, with any hidden modifier. */
function initiativeCommand(whole: Campaign, character: Character, typed?: string): Command | Refusal {
  const die = thrownAs(whole.rules.table.initiativeDice, typed)
  if (isRefusal(die)) return die
  const count = die === undefined ? undefined : sumOfThrow(die) + initiativeOf(whole, character).value
  return { type: 'setInitiative', who: [character.id], count }
}

/** The ordinary command that taking a proposal runs. A refusal is for the player; objections are left to the GM. */
export function commandFor(whole: Campaign, who: Id, proposal: Proposal): Command | Refusal {
  const known = asPlayersKnowIt(whole)
  const [character, actual] = [known.characters[who], whole.characters[who]]
  if (!character || !actual) return GONE
  if (proposal.kind === 'cast') return castCommand(known, character, proposal)
  if (proposal.kind === 'item') return itemCommand(known, character, proposal)
  if (proposal.kind === 'activity') return activityCommand(known, character, proposal)
  return initiativeCommand(whole, actual, proposal.die)
}

/** For the GM to edit: the command, without any target that has gone. Undefined if more than that is amiss. */
export function whatIsLeftOf(whole: Campaign, who: Id, proposal: Proposal): Command | undefined {
  const known = asPlayersKnowIt(whole)
  const character = known.characters[who]
  const seen = character ? seenBy(known, character) : []
  const left =
    'targets' in proposal
      ? { ...proposal, targets: proposal.targets.filter((name) => findNamed(seen, name)) }
      : proposal
  const command = commandFor(whole, who, left)
  return isRefusal(command) ? undefined : command
}

const rolled = (die = ''): string => (die.trim() ? `, rolled ${die.trim()}` : '')
const onNames = (names: readonly string[]): string => upon(names.map((name) => ({ name })))

/** "Fireball (Empower) on Orc 1, rolled 14". With the seat's `activities`, an activity has its system's name. */
export function proposalWords(proposal: Proposal, activities: SeatView['activities'] = []): string {
  if (proposal.kind === 'initiative') return `Initiative${rolled(proposal.die)}`
  if (proposal.kind === 'item') return `Use ${proposal.item}${onNames(proposal.targets)}`
  if (proposal.kind === 'activity') {
    const named = activities.find(({ activity }) => activity === proposal.activity)
    return `Activity: ${named?.name ?? capitalised(proposal.activity)}`
  }
  const { spell, as, options, targets, die } = proposal
  const cast = as === undefined ? spell : `${spell} as ${as}`
  return `${cast}${options.length > 0 ? ` (${allOf(options)})` : ''}${onNames(targets)}${rolled(die)}`
}
