import type { Database, Statement } from 'better-sqlite3'
import type { Patch } from 'immer'
import type { History } from '@shared/protocol/requests'
import { FileFault } from '../disk/faults'
import { pack, unpack } from './packing'

export type Direction = 'undo' | 'redo'

export interface Step {
  entry: number
  act: string
}

const STEP = {
  undo: 'FROM history WHERE entry <= (SELECT cursor FROM head) ORDER BY entry DESC LIMIT 1',
  redo: 'FROM history WHERE entry > (SELECT cursor FROM head) ORDER BY entry LIMIT 1',
}

/** Undo and redo, kept as the patches of each entry, and the revision that every commit raises. */
export class HistoryRows {
  private readonly read: Statement<[], History>
  private readonly steps: Record<Direction, Statement<[], { entry: number; patches: Buffer }>>
  private readonly forgetRedo: Statement<[], Step>
  private readonly later: Statement<[number], number>
  private readonly insert: Statement<[number, string, Buffer]>
  private readonly moveCursor: Statement<[number, number]>

  constructor(db: Database) {
    this.read = db.prepare(
      `SELECT revision, (SELECT act ${STEP.undo}) AS undo, (SELECT act ${STEP.redo}) AS redo FROM head`,
    )
    this.steps = {
      undo: db.prepare(`SELECT entry, patches ${STEP.undo}`),
      redo: db.prepare(`SELECT entry, patches ${STEP.redo}`),
    }
    this.forgetRedo = db.prepare(
      'DELETE FROM history WHERE entry > (SELECT cursor FROM head) RETURNING entry, act',
    )
    this.later = db
      .prepare<[number], number>(
        'SELECT count(*) FROM history WHERE entry > ? AND entry <= (SELECT cursor FROM head)',
      )
      .pluck()
    this.insert = db.prepare('INSERT INTO history VALUES (?, ?, ?)')
    this.moveCursor = db.prepare('UPDATE head SET cursor = ?, revision = revision + ?')
  }

  head(): History {
    const head = this.read.get()
    if (!head) throw new FileFault('damaged')
    return head
  }

  /** Gives the steps that Redo held until now, in order. */
  record(entry: number, act: string, patches: Record<Direction, Patch[]>): Step[] {
    const forgotten = this.forgetRedo.all().sort((one, other) => one.entry - other.entry)
    this.insert.run(entry, act, pack(patches))
    this.moveCursor.run(entry, 1)
    return forgotten
  }

  /** How many undos lead back to just after an entry. */
  stepsSince(entry: number): number {
    return this.later.get(entry) ?? 0
  }

  /**
   * Moves one step, and gives the entry and the patches that take the campaign along.
   * Only the first step of a commit raises the revision.
   */
  step(direction: Direction, isFirst: boolean): { entry: number; patches: Patch[] } | undefined {
    const row = this.steps[direction].get()
    if (!row) return undefined
    this.moveCursor.run(direction === 'undo' ? row.entry - 1 : row.entry, Number(isFirst))
    return { entry: row.entry, patches: (unpack(row.patches) as Record<Direction, Patch[]>)[direction] }
  }
}
