import { clamp } from './fields'
import { nameKey } from './names'

/** How many faces of a d20 pass a check, on which a natural 1 or 20 is nothing special. */
export const passingFaces = (bonus: number, dc: number): number => clamp(21 - (dc - bonus), 0, 20)

/** The same for a saving throw, where a natural 20 always saves and a natural 1 always fails. */
export const savingFaces = (bonus: number, dc: number): number => clamp(passingFaces(bonus, dc), 1, 19)

export const saves = (roll: number, bonus: number, dc: number): boolean => roll > 20 - savingFaces(bonus, dc)

export const modifier = (score: number): number => Math.floor((score - 10) / 2)

/** One key for "Knowledge (religion)" and "Knowledge: religion", and for Survival and Wilderness Lore. */
export const skillKey = (skill: string): string =>
  nameKey(skill)
    .replace(/[\s:()]/g, '')
    .replace(/^survival$/, 'wildernesslore')

/** One key for "Empower" and "Empower Spell", and for "Spell Focus (evocation)" and "Spell Focus: Evocation". */
export const featKey = (feat: string): string =>
  nameKey(feat.replace(/[():[\]]| [-–] /g, ' ')).replace(/ spell$/, '')

/** From 0 to 1. */
export const chanceToPass = (bonus: number, dc: number): number => passingFaces(bonus, dc) / 20
