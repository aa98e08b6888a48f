import { LIMITS } from '@shared/base/limits'
import { refuse, type Refusal } from '@shared/base/refusal'

/** Far beyond any party, and small enough that no table takes long to read or refuse. */
export const TABLE_LIMITS = { rows: 5000, cells: 2_000_000, textLength: 100_000 } as const

export const tooMany = (place: string): Refusal =>
  refuse('limit', `${place} has more than ${LIMITS.people} characters.`)

export const tooManyCells = (place: string): Refusal =>
  refuse(
    'limit',
    `${place} has too many rows or columns for a party of at most ${LIMITS.people} characters. ` +
      'Copy the party’s cells to a new file.',
  )

export const tooLong = (what: string): string =>
  `${what} is longer than ${TABLE_LIMITS.textLength.toLocaleString('en')} characters.`
