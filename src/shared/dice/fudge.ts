import { total } from '../explained'
import type { Dice } from './dice'

export type Face = -1 | 0 | 1

export const throwFaces = (dice: Dice): Face[] => Array.from({ length: 4 }, () => (dice(3) - 2) as Face)

export const rollFudge = (dice: Dice): number => total(throwFaces(dice))
