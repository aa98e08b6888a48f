import type { Id } from '../base/fields'
import type { Table } from './table'

/** The order of things that fall due within one second. */
export const PHASES = ['recovery', 'healing', 'waking', 'tasks', 'items', 'effects', 'alarms'] as const

export interface Due {
  at: number
  /** When the log says that it happened, if that is before it is found to be due. */
  dated?: number
  phase: (typeof PHASES)[number]
  who?: Id | null
  /** The effect or alarm, if it is one. */
  about?: Id
  /** How "Coming up" words it; without one it is bookkeeping. */
  label?: string
  /** Whether an advance halts here. */
  stops?: boolean
  /** Whether it only makes news: it needs nothing brought up to date, and changes nothing else that is due. */
  aside?: boolean
  happen: (table: Table) => void
}
