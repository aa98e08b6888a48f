import type { HouseRules } from '../engine/campaign'
import type { Command } from '../engine/commands'
import type { Line } from './line'

/** A ruling that a campaign can change by choosing. */
export interface Setting {
  group: keyof HouseRules
  key: string
  /** What quick entry calls it: "rule pool score". */
  word: string
  title: string
  /** What the author says, or that they are silent. */
  source: string
  /** What the lab calls it, if it moves any of the lab's plots. */
  plotted?: string
  options: { value: string | number | boolean; word: string; label: string }[]
}

/** A house rule that is a table or a list. */
export interface RuleTable {
  key: string
  /** What the log calls it. */
  title: string
  /** How one entry is changed in quick entry, after "rule" and the word. */
  entry?: { word: string; read: (line: Line) => Command }
}
