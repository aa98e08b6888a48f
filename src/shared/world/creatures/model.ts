import { z } from 'zod'
import { bonus, id, name, shortText, whole } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { detail } from './shown'

export const ABILITY_NAMES = { int: 'Int', wis: 'Wis', cha: 'Cha', con: 'Con' } as const

export const classLevel = z.object({ name, level: whole('Level', 1, LIMITS.classLevel) })

/** Who a character is, and their figures when unhurt. */
export const characterFields = {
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
}
