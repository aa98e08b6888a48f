import { z } from 'zod'
import { name, whole } from '../../base/fields'
import { LIMITS } from '../../base/limits'

export const ABILITY_NAMES = { int: 'Int', wis: 'Wis', cha: 'Cha', con: 'Con' } as const

export const classLevel = z.object({ name, level: whole('Level', 1, LIMITS.classLevel) })
