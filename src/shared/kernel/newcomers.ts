import type { Campaign } from '../engine/campaign'
import type { Sheet } from '../engine/sheets/sheet'

/** What a system offers the GM who makes a character from a name and a class. */
export interface Newcomers {
  classes(campaign: Campaign): string[]
  /** What might be typed for the class. */
  example: string
  hasLevels?: true
  /** What its casters start with. */
  start?: Sheet
}
