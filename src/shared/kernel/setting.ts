import type { HouseRules } from '../engine/campaign'

/** A ruling that a campaign can change by choosing. */
export interface Setting {
  group: keyof HouseRules
  key: string
  /** What quick entry calls it: "rule pool score". */
  word: string
  title: string
  /** What the author says, or that they are silent. */
  source: string
  /** Whether it moves any of the lab's plots. */
  plotted?: boolean
  options: { value: string | number | boolean; word: string; label: string }[]
}
