import type { Person } from '../log/person'
import type { Wording } from '../log/wording'

/** What one act did to someone's mana or Endurance, in whole points. Null where they had or have none. */
export interface ReserveChange {
  who: Person
  reserve: string
  before: number | null
  after: number | null
}

/** It closes an act, which began at `since`. */
export interface LabEvent {
  type: 'reserves'
  since: number
  changes: ReserveChange[]
}

export const labWording: Wording<LabEvent> = { reserves: () => null }
