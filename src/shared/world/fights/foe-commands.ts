import { z } from 'zod'
import { parseDiceSum, unreadableDice } from '../../base/dice-sum'
import type { Id } from '../../base/fields'
import { withoutBlanks } from '../../base/objects'
import { snapshot } from '../../base/plain'
import { isRefusal, refuse, validate, type Refusal } from '../../base/refusal'
import { GONE, groupCommand } from '../../kernel/command'
import { person } from '../../kernel/event'
import { tell, type Table } from '../../kernel/table'
import { ABILITY_NAMES } from '../creatures/abilities'
import { statusOf } from '../creatures/body'
import { defencesOf } from '../creatures/immunities'
import { foe as foeSchema, sideOf, statBlock, type Foe } from '../creatures/model'
import { creatureCommand, creatureOf } from '../creatures/people'
import { liftCondition } from '../effects/conditions'
import { foeHp } from '../initiative/model'
import { rollDice } from '../rolls/rolling'
import { DEEDS } from './events'

function notAFoe({ campaign }: Table, who: Id): Refusal {
  const character = campaign.characters[who]
  return character
    ? refuse('notAFoe', `${character.name} has a sheet. Use “damage”, “heal” or “set hp”.`)
    : GONE
}

/** One that has dropped needs no mark, unless it would regenerate. */
function putDown(table: Table, foe: Foe): void {
  const status = statusOf(foe)
  const wouldRise = status === 'unconscious' && !foe.down && defencesOf(foe).regeneration !== undefined
  if (wouldRise) tell(table, { type: 'combatant', who: person(foe), did: 'stays down' })
  if (status === 'ok' || wouldRise) foe.down = true
}

/** What the GM can say of a foe. The damage that it has taken still counts. */
export const foeFigures = statBlock.extend({
  maxHp: foeHp.optional(),
  initiative: foeSchema.shape.initiative.optional(),
})
export type FoeFigures = z.output<typeof foeFigures>

/** Any but its initiative, without which it could not roll. */
export const blankableFigure = foeFigures.keyof().exclude(['initiative'])

export const FOE_HEADERS: Record<keyof FoeFigures, string> = {
  ...ABILITY_NAMES,
  ac: 'AC',
  touch: 'Touch',
  flatFooted: 'Flat-footed',
  fortitude: 'Fortitude',
  reflex: 'Reflex',
  will: 'Will',
  sr: 'SR',
  failure: 'Spell failure',
  maxHp: 'Max HP',
  initiative: 'Initiative',
  hitDice: 'Hit Dice',
  kind: 'Size and type',
  cr: 'CR',
  speed: 'Speed',
  attack: 'Attack',
  fullAttack: 'Full attack',
  specialAttacks: 'Special attacks',
  defences: 'Defences',
  notes: 'Notes',
}

function editFoe(
  table: Table,
  who: Id,
  figures: FoeFigures,
  unknown: readonly z.output<typeof blankableFigure>[],
): Refusal | undefined {
  const foe = table.campaign.foes[who]
  if (!foe) return notAFoe(table, who)
  const was = snapshot(foe)
  Object.assign(foe, withoutBlanks(figures))
  for (const field of unknown)
    if (field === 'maxHp') foe.maxHp = null
    else delete foe[field]
  const changes = foeFigures
    .keyof()
    .options.filter((field) => was[field] !== foe[field])
    .map((field) => ({
      header: FOE_HEADERS[field],
      from: String(was[field] ?? ''),
      to: String(foe[field] ?? ''),
    }))
  if (changes.length > 0) tell(table, { type: 'edited', who: person(foe), changes })
  return undefined
}

export const foeCommands = {
  /** The figures in `unknown` are forgotten. */
  editFoe: groupCommand(
    { figures: foeFigures.default({}), unknown: z.array(blankableFigure).default([]) },
    (table, who, { figures, unknown }) => editFoe(table, who, figures, unknown),
  ),

  /** Full hit points from dice, which are rolled afresh for each foe. */
  rollFoeHp: groupCommand({ dice: z.string() }, (table, who, { dice }) => {
    const sum = parseDiceSum(dice)
    const roll = sum ? rollDice(table, `hit points ${who}`, dice, sum) : refuse('dice', unreadableDice(dice))
    if (isRefusal(roll)) return roll
    const maxHp = Math.max(1, roll.value)
    const figures = validate(foeFigures, { maxHp })
    if (isRefusal(figures)) return figures
    const halt = editFoe(table, who, figures, [])
    tell(table, { type: 'rolledFor', ...roll, value: maxHp })
    return halt
  }),

  markDown: groupCommand({ down: z.boolean() }, (table, who, { down }) => {
    const foe = table.campaign.foes[who]
    const creature = creatureOf(table.campaign, who)
    const getsUp = !down && creature !== undefined && liftCondition(table, creature, ['prone'])
    if (!foe) return getsUp ? undefined : notAFoe(table, who)
    if (down) {
      putDown(table, foe)
      return undefined
    }
    delete foe.down
    return statusOf(foe) === 'ok'
      ? undefined
      : refuse('down', `${foe.name} has no hit points left, or is out cold. Heal it first.`)
  }),

  takeSide: creatureCommand({ ally: z.boolean() }, (table, creature, { ally }) => {
    const side = sideOf(creature)
    if (side === 'party')
      return refuse('inParty', `${creature.name} is in the party. Make them an NPC first.`)
    if (ally === (side === 'ally')) return undefined
    if (ally) creature.ally = true
    else delete creature.ally
    tell(table, {
      type: 'combatant',
      who: person(creature),
      did: ally ? DEEDS.befriended : DEEDS.turnedFoe,
    })
    return undefined
  }),
}
