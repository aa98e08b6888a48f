import type { Database } from 'better-sqlite3'
import { dequal } from 'dequal'
import { applyPatches, freeze, type Patch } from 'immer'
import { LIMITS } from '@shared/base/limits'
import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import type { Change } from '@shared/engine/apply'
import type { Campaign } from '@shared/engine/campaign'
import { actOf, describe } from '@shared/engine/describe'
import type { Entry } from '@shared/engine/events'
import type { Halt } from '@shared/kernel/question'
import type { Commit, History, Lost } from '@shared/protocol/requests'
import { damagedIfThrown } from '../disk/faults'
import { CorrectionRows, type Rewrite } from './correction-rows'
import { HistoryRows, type Direction } from './history-rows'
import { LogRows, toldOf } from './log-rows'
import { Marks, type Mark } from './marks'
import { PastRows } from './past-rows'
import { patchesBetween } from './patches'
import { tooFar } from './reach'
import type { Scribe } from './scribe'
import { StateRows } from './state-rows'

/** What the GM asked for, decided against the campaign as the file has it at that moment. */
export type Decision = (
  campaign: Campaign,
  past: PastRows,
) => Change | Rewrite | Halt | Direction | { kind: 'undoTo'; entry: number }

export type Committed = { kind: 'committed' } & Commit

export interface Present {
  campaign: Campaign
  head: History
  mark: Mark
}

interface Written {
  kind: 'written'
  commit: Committed
  present: Present
}

interface Stepped {
  campaign: Campaign
  patches: Patch[]
  entry: Entry
}

const LOST_NAMED = 5

/** Writes an act to state, log and undo together. The transaction is the caller's. */
export class CampaignRows {
  readonly log: LogRows
  readonly marks: Marks
  private readonly past: PastRows
  private readonly corrections: CorrectionRows
  private readonly state: StateRows
  private readonly history: HistoryRows

  constructor(db: Database, scribe: Scribe) {
    this.log = new LogRows(db, scribe)
    this.marks = new Marks(db)
    this.past = new PastRows(db, this.log)
    this.corrections = new CorrectionRows(scribe, this.log)
    this.state = new StateRows(db, scribe)
    this.history = new HistoryRows(db, scribe)
  }

  read(): Present {
    return this.presentWith(freeze(this.state.read(), true))
  }

  readPast<T>(held: Present, read: (campaign: Campaign, past: PastRows) => T): T {
    return read((dequal(this.marks.now(), held.mark) ? held : this.read()).campaign, this.past)
  }

  write(before: Campaign, decide: Decision): Written | Halt {
    const decided = decide(before, this.past)
    if (typeof decided === 'string') return this.travel(before, decided)
    if (decided.kind === 'change') return this.record(before, decided)
    if (decided.kind === 'rewrite') return this.rewrite(before, decided)
    return decided.kind === 'undoTo' ? this.undoTo(before, decided.entry) : decided
  }

  private record(before: Campaign, { campaign, events, patches, inverse, script }: Change): Written {
    const lines = describe(events)
    this.state.write(campaign, before)
    const added = this.log.add(toldOf(events, lines), { began: before.clock, ended: campaign.clock, script })
    const entry = { ...added, undone: false, events, correctable: true }
    const lost = this.addStep(entry.id, actOf(lines), { undo: inverse, redo: patches })
    return this.written(campaign, { how: 'done', patches, entry, ...(lost && { lost, othersChanged: true }) })
  }

  private rewrite(before: Campaign, rewrite: Rewrite): Written {
    const { campaign, event, from } = rewrite
    const events = [event]
    const lines = describe(events)
    this.state.write(campaign, before)
    const span = { began: before.clock, ended: before.clock }
    const entry = this.log.get(
      this.log.add(toldOf(events, lines), { ...span, corrects: from ?? this.log.nextId }).id,
    )
    const patches = patchesBetween(before, campaign)
    const lost = this.addStep(entry.id, actOf(lines), {
      undo: patchesBetween(campaign, before),
      redo: patches,
    })
    this.corrections.add(entry, rewrite)
    return this.written(campaign, { how: 'done', patches, entry, othersChanged: true, lost })
  }

  private addStep(entry: number, act: string, patches: Record<Direction, Patch[]>): Lost | undefined {
    const steps = this.history.record(entry, act, patches)
    for (const step of steps) this.corrections.lose(step.entry, entry)
    const acts = steps.slice(0, LOST_NAMED).map((step) => step.act)
    const first = steps[0]?.entry
    if (first === undefined) return undefined
    return { entry: first, count: steps.length, acts, playable: !isRefusal(this.past.lostWith(first)) }
  }

  private travel(before: Campaign, direction: Direction): Written | Refusal {
    const step = this.step(before, direction)
    if (!step) return refuse('noHistory', `There is nothing to ${direction}.`)
    const { campaign, patches, entry } = step
    this.state.write(campaign, before)
    const how = direction === 'undo' ? 'undone' : 'redone'
    return this.written(campaign, { how, patches, entry, othersChanged: entry.corrects !== undefined })
  }

  private undoTo(before: Campaign, target: number): Written | Refusal {
    const refusal = this.past.whyNoStopAt(target)
    if (refusal) return refusal
    const steps = this.history.stepsSince(target)
    if (steps > LIMITS.correctionReach) return tooFar(target)
    let last: Stepped | undefined
    for (let taken = 0; taken < steps; taken++)
      last = this.step(last?.campaign ?? before, 'undo', taken === 0)
    if (!last) return refuse('unchanged', `Nothing after entry #${target} is left to undo.`)
    const { campaign, entry } = last
    this.state.write(campaign, before)
    const patches = patchesBetween(before, campaign)
    return this.written(campaign, {
      how: 'undone',
      patches,
      entry,
      othersChanged: true,
      ...(steps > 1 && { steps }),
    })
  }

  /** Moves the cursor and marks the log. The state is left for the caller to write. */
  private step(from: Campaign, direction: Direction, isFirst = true): Stepped | undefined {
    const step = this.history.step(direction, isFirst)
    if (!step) return undefined
    this.log.setUndone(step.entry, direction === 'undo')
    const entry = this.log.get(step.entry)
    if (entry.corrects !== undefined) this.corrections.follow(entry)
    return { campaign: damagedIfThrown(() => applyPatches(from, step.patches)), patches: step.patches, entry }
  }

  private written(campaign: Campaign, act: Omit<Commit, keyof History>): Written {
    const present = this.presentWith(campaign)
    return { kind: 'written', commit: { kind: 'committed', ...act, ...present.head }, present }
  }

  private presentWith(campaign: Campaign): Present {
    return { campaign, head: this.history.head(), mark: this.marks.now() }
  }
}
