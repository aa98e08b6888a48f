import type { Database, Statement } from 'better-sqlite3'
import type { Patch } from 'immer'
import type { History } from '@shared/protocol/requests'
import { FileFault } from '../disk/faults'
import { pack, unpack } from './packing'
import { Scribe, type Writer } from './scribe'

export type Direction = 'undo' | 'redo'

export interface Step {
  entry: number
  act: string
}

const REDO = 'FROM history WHERE entry > (SELECT cursor FROM head)'

const STEP = {
  undo: 'FROM history WHERE entry <= (SELECT cursor FROM head) ORDER BY entry DESC LIMIT 1',
  redo: `${REDO} ORDER BY entry LIMIT 1`,
}

/** Undo and redo, kept as the patches of each entry, and the revision that every commit raises. */
export class HistoryRows {
  private readonly read: Statement<[], History>
  private readonly steps: Record<Direction, Statement<[], { entry: number; patches: Buffer }>>
  private readonly redoSteps: Statement<[], Step>
  private readonly forgetRedo: Writer<[]>
  private readonly later: Statement<[number], number>
  private readonly insert: Writer<[number, string, Buffer]>
  private readonly moveCursor: Writer<[number, number]>

  constructor(db: Database, scribe = new Scribe(db)) {
    this.read = db.prepare(
      `SELECT revision, (SELECT act ${STEP.undo}) AS undo, (SELECT act ${STEP.redo}) AS redo FROM head`,
    )
    this.steps = {
      undo: db.prepare(`SELECT entry, patches ${STEP.undo}`),
      redo: db.prepare(`SELECT entry, patches ${STEP.redo}`),
    }
    this.redoSteps = db.prepare(`SELECT entry, act ${REDO} ORDER BY entry`)
    this.forgetRedo = scribe.writer(`DELETE ${REDO}`)
    this.later = db
      .prepare<[number], number>(
        'SELECT count(*) FROM history WHERE entry > ? AND entry <= (SELECT cursor FROM head)',
      )
      .pluck()
    this.insert = scribe.writer('INSERT INTO history VALUES (?, ?, ?)')
    this.moveCursor = scribe.writer('UPDATE head SET cursor = ?, revision = revision + ?')
  }

  head(): History {
    const head = this.read.get()
    if (!head) throw new FileFault('damaged')
    return head
  }

  /** Gives the steps that Redo held until now, in order. */
  record(entry: number, act: string, patches: Record<Direction, Patch[]>): Step[] {
    const forgotten = this.redoSteps.all()
    if (forgotten.length > 0) this.forgetRedo()
    this.insert(entry, act, pack(patches))
    this.moveCursor(entry, 1)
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
    this.moveCursor(direction === 'undo' ? row.entry - 1 : row.entry, Number(isFirst))
    return { entry: row.entry, patches: (unpack(row.patches) as Record<Direction, Patch[]>)[direction] }
  }
}
