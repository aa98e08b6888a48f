import { z } from 'zod'
import { amountOf } from '../../base/dice-sum'
import { bonus, id, moment, name, whole, type Id } from '../../base/fields'
import { LIMITS } from '../../base/limits'

export const initiativeCount = z
  .number('Initiative must be a number.')
  .min(-1000, 'Initiative runs from −1000 to 1000.')
  .max(1000, 'Initiative runs from −1000 to 1000.')

export const foeHp = whole('Hit points', 1, 100_000)

/** A place in the order. A combatant holds one; so does an effect that is to end there. */
const place = z.object({
  count: initiativeCount.nullable(),
  modifier: bonus('The initiative modifier'),
  /** The last round in which this place came up, so that nobody acts twice or is passed over. */
  passed: z.int().min(0),
})
export type Place = z.output<typeof place>

const combatant = z.object({
  /** The last round in which their place really came up: a latecomer's `passed` may be ahead of it. */
  cameUp: z.int().min(0),
  hidden: z.boolean(),
  waiting: z.enum(['delay', 'ready']).nullable(),
})
export type Combatant = z.output<typeof combatant>

/** The GM's alone. */
export const encounterNotes = z
  .string('Notes must be text.')
  .trim()
  .max(LIMITS.noteLength, `Notes hold at most ${LIMITS.noteLength} characters.`)

const heading = z.object({ id, name, notes: encounterNotes.optional() })

export const fight = z.object({
  /** The prepared encounter that began it. */
  title: name.optional(),
  /** That one and any reinforcements, as they stood when they came in. */
  prepared: z.array(heading).optional(),
  /** 0 until it starts; initiatives and foes can gather before then. */
  round: z.int().min(0),
  active: id.nullable(),
  /** On a hidden combatant's turn, whose turn the players still take it to be. */
  marked: id.optional(),
  order: z.array(id),
  places: z.record(id, place),
  combatants: z.record(id, combatant),
  /** `cameUp` of characters who have left or were left out, so that coming back earns no second turn. */
  departed: z.record(id, z.int()),
})
export type Fight = z.output<typeof fight>

export const NO_FIGHT: Fight = { round: 0, active: null, order: [], places: {}, combatants: {}, departed: {} }

export const isRunning = (fight: Fight): boolean => fight.round > 0

const TURN_MARKS = /^fight\/(active|marked|places\/\w+\/passed|combatants\/\w+\/cameUp)$/

/** Whether a path into a campaign leads to one of the marks that say whose turn it is, and who has had theirs. */
export const isOfTheTurn = (path: readonly (string | number)[]): boolean => TURN_MARKS.test(path.join('/'))

export const isFighting = (fight: Fight, who: Id): boolean => isRunning(fight) && who in fight.combatants

/** Whether the GM has taken this character out, perhaps before the fight began. */
export const staysOut = (fight: Fight, who: Id): boolean =>
  who in fight.departed && !(who in fight.combatants)

/** "Goblin x5", or a character by name. */
export const foeGroup = z.object({
  name,
  count: whole('The number of foes', 1, LIMITS.people).default(1),
  /** Without it, the bestiary's average. */
  hp: amountOf('Hit points', 1, 100_000).optional(),
  /** Whether to roll the bestiary's Hit Dice for each. */
  rollHp: z.boolean().optional(),
  initiative: initiativeCount.optional(),
  modifier: place.shape.modifier.optional(),
  /** In place of the bestiary's challenge rating, or where there is none. */
  cr: z
    .string()
    .regex(/^(?:1\/)?[1-9]\d?$/, 'Write a challenge rating like 3 or 1/2.')
    .optional(),
  ally: z.boolean().optional(),
  /** Whether to leave the bestiary out of it. */
  plain: z.boolean().optional(),
  hidden: z.boolean().default(false),
  /** It named a character who has been removed, and for whom no mere foe may stand in. */
  needsSheet: z.boolean().optional(),
})
export type FoeGroup = z.output<typeof foeGroup>

export const groupName = (group: FoeGroup): string =>
  group.count > 1 ? `${group.name} ×${group.count}` : group.name

export const foeGroups = z.array(foeGroup).max(LIMITS.people)

/** Foes made ready ahead of play. */
export const encounter = heading.extend({
  foes: foeGroups,
  /** When it was last started. */
  ranAt: moment.optional(),
})
export type Encounter = z.output<typeof encounter>
