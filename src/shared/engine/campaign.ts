import { z } from 'zod'
import { id, moment, name } from '../base/fields'
import { LIMITS } from '../base/limits'
import { HOUR } from '../base/units'
import type { SystemId } from '../kernel/system'
import { activity, plan, timedTask, waitingTask } from '../world/activity/model'
import { monster } from '../world/bestiary/model'
import { calendar, dayNote, PLAIN_DAYS } from '../world/clock/calendar'
import { wandering } from '../world/clock/checks'
import { characterFields, foe } from '../world/creatures/model'
import { alarm, effect } from '../world/effects/model'
import { restFields } from '../world/health/model'
import { encounter, fight, NO_FIGHT } from '../world/initiative/model'
import { editingFields } from '../world/sheets/model'
import { spell } from '../world/spells/model'
import {
  item,
  magic,
  systemRuleFields,
  USUAL_SYSTEM_RULES,
  work,
  type systemFigureFields,
} from './system-schemas'
import { PLAYABLE, SYSTEMS } from './systems'

export const playableId = z.enum(PLAYABLE)

const task = timedTask.extend({ work })
export type Task = z.output<typeof task>

const queued = waitingTask.extend({ work })
export type Queued = z.output<typeof queued>

export const character = z.object({
  ...characterFields,
  ...restFields,
  ...editingFields,
  /** The chosen one; `activityOf` gives the one in force. */
  activity,
  /** Set only within an act, while a casting time passes. */
  casting: z.literal(true).optional(),
  task: task.nullable(),
  /** What they will do next, in order. An empty one is left out. */
  queue: z.array(queued).max(LIMITS.queue).optional(),
  magic,
})
export type Character = z.output<typeof character>

export type Item = z.output<typeof item>

/** The systems' share of a character's plain figures in the party JSON. */
export type Figures = Partial<z.output<z.ZodObject<typeof systemFigureFields>>>

export const houseRules = z.object({
  table: z.object({ initiativeDice: z.enum(['d20', '4dF']) }),
  ...systemRuleFields,
})
export type HouseRules = z.output<typeof houseRules>

export const campaign = z.object({
  title: name,
  system: playableId,
  clock: moment.min(0).max(LIMITS.clockSeconds),
  nextId: z.int().min(1),
  characters: z.record(id, character),
  /** The characters, as they stand on the board. */
  roster: z.array(id),
  items: z.record(id, item),
  rules: houseRules,
  /** Only the GM's additions and edits, by `spellKey`. */
  spells: z.record(z.string(), spell),
  /** Only the GM's own creatures and edits. */
  monsters: z.record(z.string(), monster),
  fight,
  foes: z.record(id, foe),
  encounters: z.record(id, encounter),
  plan: plan.nullable(),
  /** An interrupted pass, waiting under a rest that was taken meanwhile. */
  laidAside: plan.nullable(),
  wandering: wandering.optional(),
  effects: z.record(id, effect),
  alarms: z.record(id, alarm),
  calendar,
  dayNotes: z.record(id, dayNote),
})
export type Campaign = z.output<typeof campaign>

/** Unless told, it is of the first system in the list. */
export function newCampaign(title: string, system: SystemId = PLAYABLE[0]): Campaign {
  return structuredClone({
    title,
    system,
    clock: 8 * HOUR,
    nextId: 1,
    characters: {},
    roster: [],
    items: {},
    rules: { table: { initiativeDice: SYSTEMS[system].dice }, ...USUAL_SYSTEM_RULES },
    spells: {},
    monsters: {},
    fight: NO_FIGHT,
    foes: {},
    encounters: {},
    plan: null,
    laidAside: null,
    effects: {},
    alarms: {},
    calendar: PLAIN_DAYS,
    dayNotes: {},
  })
}
