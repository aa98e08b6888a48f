import type { Entry } from '@shared/engine/events'
import type { Corrected } from '@shared/features/corrections/model'
import { IN_PLAY, toldOf, type LogRows } from './log-rows'
import { pack } from './packing'
import type { StoredAct } from './past-rows'
import type { Scribe, Writer } from './scribe'

/** A correction that is ready to be written. */
export interface Rewrite extends Omit<Corrected, 'kind'> {
  kind: 'rewrite'
  /** Every act in play from this entry on is struck out. Null if it only adds to the present. */
  from: number | null
  /** The clock that the first of the acts finds. */
  began: number
  old: readonly StoredAct[]
}

interface Span {
  id: number
  corrects: number
}

const isSame = (one: unknown, other: unknown): boolean => JSON.stringify(one) === JSON.stringify(other)

/** The marks that corrections, and acts that empty Redo, leave on other entries. */
export class CorrectionRows {
  private readonly keep: Writer<[number, Buffer]>
  private readonly strike: Writer<[Span]>
  private readonly unstrike: Writer<[Span]>
  private readonly markParts: Writer<[{ id: number; undone: number }]>
  private readonly markLost: Writer<[{ id: number; lostTo: number }]>

  constructor(
    scribe: Scribe,
    private readonly log: LogRows,
  ) {
    this.keep = scribe.writer('INSERT INTO parts VALUES (?, ?)')
    this.strike = scribe.writer(
      `UPDATE log SET struckBy = @id WHERE id >= @corrects AND id < @id AND ${IN_PLAY}`,
    )
    this.unstrike = scribe.writer(
      'UPDATE log SET struckBy = NULL WHERE id >= @corrects AND id < @id AND struckBy = @id',
    )
    this.markParts = scribe.writer('UPDATE log SET undone = @undone WHERE partOf = @id')
    this.markLost = scribe.writer('UPDATE log SET lostTo = @lostTo WHERE id = @id OR partOf = @id')
  }

  /** Adds a correction's acts after its own entry, and strikes out those whose place they take. */
  add({ id, corrects = id }: Entry, rewrite: Rewrite): void {
    const { old, acts } = rewrite
    this.strike({ id, corrects })
    const byEntry = new Map(old.map((act) => [act.entry, act]))
    let { began } = rewrite
    for (const { was, script, change } of acts) {
      const earlier = was === null ? undefined : byEntry.get(was)
      const told =
        change && !isSame(change.events, earlier?.events) ? toldOf(change.events) : earlier?.stored.told
      if (!told) throw new Error('A new act cannot be dropped.')
      const ended = change?.campaign.clock ?? began
      const { id: part } = this.log.add(told, {
        began,
        ended,
        script,
        partOf: id,
        replaces: earlier?.entry,
        dropped: !change,
      })
      began = ended
      if (!change) continue
      const same = isSame(change.inverse, earlier?.stored.undo) ? earlier?.stored.patches : undefined
      this.keep(part, same ?? pack({ undo: change.inverse }))
    }
  }

  lose(step: number, lostTo: number): void {
    this.markLost({ id: step, lostTo })
  }

  /** Takes the other entries along with a correction that has been undone or redone. */
  follow({ id, corrects = id, undone }: Entry): void {
    this.markParts({ id, undone: Number(undone) })
    const marking = undone ? this.unstrike : this.strike
    marking({ id, corrects })
  }
}
