import { z } from 'zod'
import { bonus, id, moment, name, shortText, whole } from '../base/fields'
import { LIMITS } from '../base/limits'
import { HOUR } from '../base/units'
import { AUTHORS_FUDGE_RULES, fudgeRules } from '../systems/fudge/house-rules'
import { fudgeMagic, fudgeWork } from '../systems/fudge/model'
import { AUTHORS_MANA_RULES, manaRules } from '../systems/mana/house-rules'
import { item, manaMagic, manaWork } from '../systems/mana/model'
import { activity, plan, timedTask } from '../world/activity/model'
import { calendar, dayNote, PLAIN_DAYS } from '../world/clock/calendar'
import { classLevel } from '../world/creatures/model'
import { detail } from '../world/creatures/shown'
import { alarm, effect } from '../world/effects/model'
import { harmFields } from '../world/health/model'
import { encounter, fight, NO_FIGHT } from '../world/initiative/model'
import { editingFields } from '../world/sheets/model'
import { spell } from '../world/spells/model'

export const systemId = z.enum(['mana', 'fudge'])

const task = timedTask.extend({ work: z.discriminatedUnion('kind', [...manaWork, ...fudgeWork]) })
export type Task = z.output<typeof task>

export const character = z.object({
  id,
  name,
  player: shortText('The player’s name'),
  /** False for an NPC, who has a full sheet but joins no rest or fight unless added. */
  inParty: z.boolean(),
  /** How much of their figures the players' screen shows. */
  shown: detail,
  classes: z.array(classLevel).max(LIMITS.classLevel),
  int: whole('Int', -10, 100),
  wis: whole('Wis', 0, 100),
  cha: whole('Cha', 0, 100),
  /** Con, Fortitude and hit points are kept as they are when unhurt; harm is kept beside them. */
  con: whole('Con', 1, 100),
  fortitude: bonus('Fortitude'),
  initiative: bonus('Initiative'),
  maxHp: whole('Max HP', 1, 100_000).nullable(),
  ...harmFields,
  ...editingFields,
  /** The chosen one; `activityOf` gives the one in force. */
  activity,
  /** Set only within an act, while a casting time passes. */
  casting: z.literal(true).optional(),
  task: task.nullable(),
  magic: z.discriminatedUnion('system', [manaMagic, fudgeMagic, z.object({ system: z.literal('none') })]),
})
export type Character = z.output<typeof character>

export const houseRules = z.object({
  table: z.object({ initiativeDice: z.enum(['d20', '4dF']) }),
  mana: manaRules,
  fudge: fudgeRules,
})
export type HouseRules = z.output<typeof houseRules>

export const campaign = z.object({
  title: name,
  system: systemId,
  clock: moment.min(0).max(LIMITS.clockSeconds),
  nextId: z.int().min(1),
  characters: z.record(id, character),
  order: z.array(id),
  items: z.record(id, item),
  rules: houseRules,
  /** Only the GM's additions and edits, by `spellKey`. */
  spells: z.record(z.string(), spell),
  fight,
  encounters: z.record(id, encounter),
  plan: plan.nullable(),
  /** An interrupted pass, waiting under a rest that was taken meanwhile. */
  laidAside: plan.nullable(),
  effects: z.record(id, effect),
  alarms: z.record(id, alarm),
  calendar,
  dayNotes: z.record(id, dayNote),
})
export type Campaign = z.output<typeof campaign>

/** A mana campaign; `campaignOf` makes one of any system. */
export function newCampaign(title: string): Campaign {
  return structuredClone({
    title,
    system: 'mana',
    clock: 8 * HOUR,
    nextId: 1,
    characters: {},
    order: [],
    items: {},
    rules: { table: { initiativeDice: 'd20' }, mana: AUTHORS_MANA_RULES, fudge: AUTHORS_FUDGE_RULES },
    spells: {},
    fight: NO_FIGHT,
    encounters: {},
    plan: null,
    laidAside: null,
    effects: {},
    alarms: {},
    calendar: PLAIN_DAYS,
    dayNotes: {},
  })
}
