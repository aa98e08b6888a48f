import type { Newcomers } from '../../kernel/newcomers'
import { FUDGE_MAGE } from './sheet'

export const fudgeNewcomers: Newcomers = {
  classes: () => [FUDGE_MAGE, 'Companion'],
  example: FUDGE_MAGE,
  start: { aspects: ['book'] },
}
