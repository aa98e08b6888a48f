import { z } from 'zod'
import type { Dice } from './dice'
import { total } from './explained'
import { whole } from './fields'

export type Face = -1 | 0 | 1

/** Each total of 4dF, and in how many of the 81 throws it comes up. */
const FUDGE_TOTALS = [1, 4, 10, 16, 19, 16, 10, 4, 1].map((ways, index) => ({ sum: index - 4, ways }))

export const waysOf = (holds: (sum: number) => boolean): number =>
  total(FUDGE_TOTALS.filter(({ sum }) => holds(sum)).map(({ ways }) => ways))

export const throwFaces = (dice: Dice): Face[] => Array.from({ length: 4 }, () => (dice(3) - 2) as Face)

export const rollFudge = (dice: Dice): number => total(throwFaces(dice))

/** Real dice, as their total or their faces. */
export const fudgeThrow = z.union(
  [whole('A 4dF roll', -4, 4), z.array(z.literal([-1, 0, 1])).length(4)],
  'A 4dF roll is a total from −4 to 4, or four faces such as +-0+.',
)
export type FudgeThrow = z.output<typeof fudgeThrow>

export const sumOfThrow = (thrown: FudgeThrow): number =>
  typeof thrown === 'number' ? thrown : total(thrown)

/** "+-0+" or "+ − 0 +"; a blank face may also be "o" or "_". */
export function parseFaces(text: string): Face[] | undefined {
  const faces = text.replace(/\s/g, '').match(/^[-−+0o_]{4}$/i)?.[0]
  return faces?.split('').map((face) => (face === '+' ? 1 : '-−'.includes(face) ? -1 : 0))
}

export const makeFaces = (faces: readonly Face[]): string =>
  faces.map((face) => '−0+'.charAt(face + 1)).join('')
