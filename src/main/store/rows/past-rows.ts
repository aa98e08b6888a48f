import type { Database, Statement } from 'better-sqlite3'
import { applyPatches, type Patch } from 'immer'
import { LIMITS } from '@shared/base/limits'
import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import type { Script } from '@shared/engine/apply'
import type { Campaign } from '@shared/engine/campaign'
import type { Entry, GameEvent } from '@shared/engine/events'
import type { LostAct, PastAct } from '@shared/features/corrections/model'
import { damagedIfThrown } from '../disk/faults'
import { IN_PLAY, LAST_UPGRADE, type LogRows, type Told } from './log-rows'
import { asRedone, type LostRow } from './lost-play'
import { unpack } from './packing'
import {
  beforeUpgrade,
  insideACorrection,
  isACorrection,
  noSuchEntry,
  superseded,
  tooFar,
  whyGone,
} from './reach'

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

interface LostPlay {
  acts: (StoredAct & LostAct)[]
  /** Those that must be made anew, as they reach back into play that still stands. */
  corrections: Entry[]
}

const ACTS = `SELECT id, script, dropped, events, tags, words, coalesce(history.patches, parts.patches) AS patches
  FROM log LEFT JOIN history ON history.entry = id LEFT JOIN parts ON parts.entry = id`

/** Of all the entries that are one act, played at different times, the latest that is not undone. */
const PLAYED_AS = `WITH RECURSIVE same(id) AS (
    SELECT ?
    UNION SELECT log.replaces FROM same JOIN log ON log.id = same.id
    UNION SELECT log.id FROM same JOIN log ON log.replaces = same.id
  )
  SELECT max(id) FROM log WHERE id IN same AND NOT undone`

const storedAct = ({ id, script, dropped, patches, ...told }: Row): StoredAct => ({
  entry: id,
  script: damagedIfThrown(() => JSON.parse(script) as Script),
  events: dropped ? [] : (unpack(told.events) as GameEvent[]),
  stored: { told, patches, undo: patches ? (unpack(patches) as { undo: Patch[] }).undo : [] },
})

/** Reads the play that a correction goes back over, or says why it cannot. */
export class PastRows {
  private readonly head: Statement<[], number>
  private readonly lastUpgrade: Statement<[], number>
  private readonly countFrom: Statement<[number], number>
  private readonly newestFirst: Statement<[number], Row>
  private readonly acts: Statement<[string], Row>
  private readonly lost: Statement<[number], LostRow>
  private readonly playedAs: Statement<[number], number | null>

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
    this.lost = db.prepare('SELECT id, corrects, partOf FROM log WHERE lostTo = ? ORDER BY id')
    this.playedAs = db.prepare<[number], number | null>(PLAYED_AS).pluck()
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
      const [act, after] = [storedAct(row), state]
      state = damagedIfThrown(() => applyPatches(after, act.stored.undo))
      return { ...act, before: state, after }
    })
    const [first, ...later] = acts.reverse()
    return first ? [first, ...later] : noSuchEntry(id)
  }

  /** All the acts that were taken out of Redo along with an entry, as Redo would have left them. */
  lostWith(id: number): LostPlay | Refusal {
    const lostTo = this.log.find(id)?.lostTo
    if (lostTo === undefined) {
      const entry = this.current(id)
      return isRefusal(entry) ? entry : refuse('notLost', `Entry #${id} was not taken out of Redo.`)
    }

    const redone = asRedone(this.lost.all(lostTo))
    if (redone.acts.length > LIMITS.correctionReach) return tooFar(id)
    const acts = this.acts
      .all(JSON.stringify(redone.acts))
      .map((row) => ({ ...storedAct(row), playedAs: this.playedAs.get(row.id) ?? undefined }))
    const [first] = acts
    if (!first) return refuse('correction', `Entry #${id} is a correction, so it must be made anew.`)
    if (first.playedAs !== undefined && acts.every(({ playedAs }) => playedAs !== undefined))
      return superseded(first.entry, first.playedAs)
    const corrections = redone.corrections.map((correction) => this.log.get(correction))
    return this.pastAnUpgrade(first.entry) ?? { acts, corrections }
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
