import { typeOf } from '../creatures/defences'
import type { Monster } from './model'

/** "5", "1/2" or "½", with any remark after it. */
export function readRating(cr = ''): number | undefined {
  const [, above, below = 1] =
    /^(\d{1,3})(?:\/(\d{1,3}))?(?![\d/.])/.exec(cr.normalize('NFKC').replace('⁄', '/')) ?? []
  const rating = Number(above) / Number(below)
  return rating > 0 && Number.isFinite(rating) ? rating : undefined
}

/** A type of creature, and a range of challenge ratings. */
export interface Wanted {
  type?: ReturnType<typeof typeOf>
  lowest?: number
  highest?: number
}

export function fits({ kind = '', cr }: Monster, { type, lowest, highest }: Wanted): boolean {
  if (type && typeOf(kind) !== type) return false
  if (lowest === undefined && highest === undefined) return true
  const rating = readRating(cr)
  return rating !== undefined && rating >= (lowest ?? 0) && rating <= (highest ?? Infinity)
}
