import type { Database, Statement } from 'better-sqlite3'
import { applyPatches, type Patch } from 'immer'
import { LIMITS } from '@shared/base/limits'
import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import type { Script } from '@shared/engine/apply'
import type { Campaign } from '@shared/engine/campaign'
import type { Entry, GameEvent } from '@shared/engine/events'
import type { PastAct } from '@shared/features/corrections/model'
import { damagedIfThrown } from '../disk/faults'
import { IN_PLAY, LAST_UPGRADE, type LogRows, type Told } from './log-rows'
import { unpack } from './packing'
import { beforeUpgrade, insideACorrection, isACorrection, noSuchEntry, tooFar, whyGone } from './reach'

interface Row extends Told {
  id: number
  script: string
  dropped: number | null
  patches: Buffer | null
}

/** An act, and what the file holds of it, which is used again if it comes out the same. */
export interface StoredAct extends Pick<PastAct, 'entry' | 'script' | 'events'> {
  stored: { told: Told; patches: Buffer | null; undo: Patch[] }
}

type Walked = StoredAct & PastAct

const ACTS = `SELECT id, script, dropped, events, tags, words, coalesce(history.patches, parts.patches) AS patches
  FROM log LEFT JOIN history ON history.entry = id LEFT JOIN parts ON parts.entry = id`

const actOf = ({ id, script, dropped, patches, ...told }: Row): StoredAct => ({
  entry: id,
  script: damagedIfThrown(() => JSON.parse(script) as Script),
  events: dropped ? [] : (unpack(told.events) as GameEvent[]),
  stored: { told, patches, undo: patches ? (unpack(patches) as { undo: Patch[] }).undo : [] },
})

const some = <Act>(id: number, [first, ...later]: Act[]): [Act, ...Act[]] | Refusal =>
  first ? [first, ...later] : noSuchEntry(id)

/** Reads the play that a correction goes back over, or says why it cannot. */
export class PastRows {
  private readonly head: Statement<[], number>
  private readonly lastUpgrade: Statement<[], number>
  private readonly countFrom: Statement<[number], number>
  private readonly newestFirst: Statement<[number], Row>
  private readonly acts: Statement<[string], Row>
  private readonly lost: Statement<
    [{ lostTo: number }],
    { id: number; corrects: number | null; partOf: number | null }
  >

  constructor(
    db: Database,
    private readonly log: LogRows,
  ) {
    const enough = `LIMIT ${LIMITS.correctionReach + 1}`
    this.head = db.prepare<[], number>('SELECT revision FROM head').pluck()
    this.lastUpgrade = db.prepare<[], number>(LAST_UPGRADE).pluck()
    this.countFrom = db
      .prepare<[number], number>(
        `SELECT count(*) FROM (SELECT 1 FROM log WHERE id >= ? AND ${IN_PLAY} ${enough})`,
      )
      .pluck()
    this.newestFirst = db.prepare(`${ACTS} WHERE id >= ? AND ${IN_PLAY} ORDER BY id DESC`)
    this.acts = db.prepare(`${ACTS} WHERE id IN (SELECT value FROM json_each(?)) ORDER BY id`)
    this.lost = db.prepare('SELECT id, corrects, partOf FROM log WHERE lostTo = @lostTo ORDER BY id')
  }

  get revision(): number {
    return this.head.get() ?? 0
  }

  /** The acts from an entry to the present, in order. The states share all that their acts left alone. */
  since(id: number, present: Campaign): [Walked, ...Walked[]] | Refusal {
    const entry = this.current(id)
    if (isRefusal(entry)) return entry
    if (entry.corrects !== undefined) return isACorrection(id)
    const refusal = this.pastAnUpgrade(id)
    if (refusal) return refusal
    if ((this.countFrom.get(id) ?? 0) > LIMITS.correctionReach) return tooFar(id)

    let state = present
    const acts = this.newestFirst.all(id).map((row) => {
      const [act, after] = [actOf(row), state]
      state = damagedIfThrown(() => applyPatches(after, act.stored.undo))
      return { ...act, before: state, after }
    })
    return some(id, acts.reverse())
  }

  /** All the acts that were taken out of Redo along with an entry, as Redo would have left them. */
  lostWith(id: number): [StoredAct, ...StoredAct[]] | Refusal {
    const entry = this.current(id)
    const lostTo = this.log.find(id)?.lostTo
    if (isRefusal(entry) && (entry.code !== 'undone' || lostTo === undefined)) return entry
    if (lostTo === undefined) return refuse('notLost', `Entry #${id} was not taken out of Redo.`)

    const rows = this.lost.all({ lostTo })
    const first = rows[0]?.id ?? id
    // A correction of what still stands is not played after it, and neither are its parts.
    const corrections = rows.filter(({ corrects }) => corrects !== null && corrects >= first)
    const kept = rows.filter(
      (row) =>
        row.corrects === null &&
        (row.partOf === null || corrections.some((one) => one.id === row.partOf)) &&
        !corrections.some((one) => Number(one.corrects) <= row.id && row.id < one.id),
    )
    const [act] = kept
    if (!act) return refuse('correction', `Entry #${id} is a correction, so it must be made anew.`)
    if (kept.length > LIMITS.correctionReach) return tooFar(id)
    const again = this.current(act.id)
    if (isRefusal(again) && again.code === 'superseded') return again
    return (
      this.pastAnUpgrade(act.id) ??
      some(id, this.acts.all(JSON.stringify(kept.map((row) => row.id))).map(actOf))
    )
  }

  /** Why undo cannot stop just after an entry, if it cannot. */
  whyNoStopAt(id: number): Refusal | undefined {
    const entry = this.current(id)
    if (isRefusal(entry)) return entry
    const { partOf } = entry
    return partOf !== undefined && this.log.find(id + 1)?.partOf === partOf
      ? insideACorrection(id, partOf)
      : undefined
  }

  private current(id: number): Entry | Refusal {
    const entry = this.log.find(id)
    if (!entry) return noSuchEntry(id)
    let heir = entry
    while (heir.replacedBy !== undefined && heir.replacedBy > heir.id) heir = this.log.get(heir.replacedBy)
    return whyGone(entry, heir === entry ? undefined : heir.id) ?? entry
  }

  private pastAnUpgrade(id: number): Refusal | undefined {
    const upgrade = this.lastUpgrade.get() ?? 0
    return id > upgrade ? undefined : beforeUpgrade(id, upgrade)
  }
}
