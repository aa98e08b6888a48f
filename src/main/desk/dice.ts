import { randomInt } from 'node:crypto'
import type { Dice } from '@shared/base/dice'

export const systemDice: Dice = (sides) => randomInt(1, sides + 1)
