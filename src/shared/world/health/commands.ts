import { z } from 'zod'
import { whole } from '../../base/fields'
import { objection, refuse, type Refusal } from '../../base/refusal'
import { partyCommand } from '../../kernel/command'
import { person } from '../../kernel/event'
import { tell, upheld, type Table } from '../../kernel/table'
import { endHeavy } from '../activity/activity'
import { alreadyBusy, endBedRest } from '../activity/tasks'
import { ability, ABILITY_NAMES, NO_D20_FIELDS, type Ability } from '../creatures/abilities'
import { statusOf } from '../creatures/body'
import { DAMAGE_KINDS } from '../creatures/harms'
import { defencesOf } from '../creatures/immunities'
import { isCharacter, type Creature } from '../creatures/model'
import { creatureCommand } from '../creatures/people'
import { isFighting } from '../initiative/model'
import { giveTemporary, heal, stabilise, wound } from './harm'
import { drainLevels, restore, weaken } from './weakening'

const pastHelp = (creature: Creature): Refusal | false =>
  statusOf(creature) === 'dead' && objection('dead', `${creature.name} is dead.`)

/** Outside a d20 game, a sheet has no levels, and only some of the scores. */
const isOutsideD20 = ({ systems }: Table, creature: Creature): boolean =>
  isCharacter(creature) && systems[creature.magic.system].dice !== 'd20'

function beyondHarm(
  table: Table,
  creature: Creature,
  immunity: 'ability damage' | 'energy drain',
  lost?: Ability,
): Refusal | false {
  const isOutside = isOutsideD20(table, creature)
  if (!lost && isOutside) return refuse('noLevels', `${creature.name} has no levels to lose.`)
  if (lost && (creature[lost] === null || (isOutside && lost in NO_D20_FIELDS)))
    return refuse('noScore', `${creature.name} has no ${ABILITY_NAMES[lost]} score.`)
  return (
    defencesOf(creature).immune.has(immunity) &&
    objection('immune', `${creature.name} is immune to ${immunity}.`)
  )
}

export const healthCommands = {
  damage: creatureCommand(
    {
      amount: whole('Damage', 1, 100_000),
      half: z.boolean().optional(),
      of: z.enum(DAMAGE_KINDS).optional(),
      reduced: z.boolean().optional(),
    },
    (table, creature, asked) => {
      const amount = asked.half ? Math.floor(asked.amount / 2) : asked.amount
      wound(table, creature, {
        amount,
        kind: asked.of,
        reduced: asked.reduced,
        notes: asked.half ? [`half of ${asked.amount}`] : [],
      })
    },
  ),

  heal: creatureCommand({ amount: whole('Healing', 1, 100_000) }, (table, creature, { amount }) => {
    const halt = upheld(table, [pastHelp(creature)])
    if (halt) return halt
    delete creature.slain
    heal(table, creature, amount)
    return undefined
  }),

  giveTemporary: creatureCommand(
    { amount: whole('Temporary hit points', 1, 100_000) },
    (table, creature, { amount }) => {
      const halt = upheld(table, [pastHelp(creature)])
      if (!halt) giveTemporary(table, creature, amount)
      return halt
    },
  ),

  slay: creatureCommand({}, (_, creature) => {
    if (statusOf(creature) !== 'dead') creature.slain = true
  }),

  weaken: creatureCommand(
    { ability, amount: whole('The points lost', 1, 100), drain: z.boolean().optional() },
    (table, creature, asked) => {
      const halt = upheld(table, [beyondHarm(table, creature, 'ability damage', asked.ability)])
      if (!halt) weaken(table, creature, asked.drain ? 'drain' : 'abilityDamage', asked.ability, asked.amount)
      return halt
    },
  ),

  drainLevels: creatureCommand(
    { amount: whole('The levels drained', 1, 100) },
    (table, creature, { amount }) => {
      const halt = upheld(table, [beyondHarm(table, creature, 'energy drain')])
      if (!halt) drainLevels(table, creature, amount)
      return halt
    },
  ),

  restore: creatureCommand({}, (table, creature) => {
    const halt = upheld(table, [pastHelp(creature)])
    if (!halt) restore(table, creature, ['channeling', 'ability damage', 'drain', 'levels'])
    return halt
  }),

  stabilise: creatureCommand({}, stabilise),

  bedRest: partyCommand({ care: z.boolean().default(false) }, (table, character, { care }) => {
    const fighting = isFighting(table.campaign.fight, character.id)
    const halt = upheld(table, [
      fighting && refuse('fighting', `${character.name} is in a fight.`),
      alreadyBusy(character),
      pastHelp(character),
    ])
    if (halt || character.bedRest?.care === care) return halt
    character.bedRest = { since: character.bedRest?.since ?? table.campaign.clock, care }
    tell(table, { type: 'bedRest', who: person(character), resting: true, care })
    endHeavy(table, character)
    return undefined
  }),

  getUp: partyCommand({}, endBedRest),
}
