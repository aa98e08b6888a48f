import { passingFaces } from './d20'

/** Of a d20 check. */
export const chanceToPass = (bonus: number, dc: number): number => passingFaces(bonus, dc) / 20
