import { resolve } from 'node:path'
import type { Database } from 'better-sqlite3'
import { applyPatches, freeze } from 'immer'
import type { Commit, History, Snapshot } from '@shared/api'
import type { Change } from '@shared/campaign/apply'
import type { Campaign } from '@shared/campaign/model'
import type { Halt } from '@shared/campaign/question'
import { refuse, type Refusal } from '@shared/campaign/refusal'
import { actOf, describe } from '@shared/log/describe'
import { connect, createFile } from './connection'
import { withFile } from './faults'
import { HistoryRows, type Direction } from './history-rows'
import { LogRows } from './log-rows'
import { StateRows } from './state-rows'

/** What the GM asked for, decided against the campaign as the file has it at that moment. */
export type Decision = (campaign: Campaign) => Change | Halt | Direction

export type Committed = { kind: 'committed' } & Commit

const SHORT_WAIT_MS = 1000

/** An open campaign. Every change is one durable transaction that holds state, log and undo together. */
export class CampaignFile {
  private readonly state: StateRows
  private readonly log: LogRows
  private readonly history: HistoryRows
  private present: { campaign: Campaign; head: History }

  private constructor(
    readonly path: string,
    private readonly db: Database,
  ) {
    this.state = new StateRows(db)
    this.log = new LogRows(db)
    this.history = new HistoryRows(db)
    this.present = db.transaction(() => this.load())()
  }

  static open(path: string, waitMs = SHORT_WAIT_MS): CampaignFile | Refusal {
    return withFile(path, () => {
      const db = connect(path, waitMs)
      try {
        return new CampaignFile(resolve(path), db)
      } catch (error) {
        db.close()
        throw error
      }
    })
  }

  static create(path: string, campaign: Campaign): CampaignFile | Refusal {
    return (
      withFile(path, () => {
        createFile(path, campaign)
        return undefined
      }) ?? CampaignFile.open(path)
    )
  }

  get campaign(): Campaign {
    return this.present.campaign
  }

  get snapshot(): Snapshot {
    return { file: this.path, campaign: this.campaign, ...this.present.head }
  }

  /** Takes up whatever another process has written. Gives whether there was anything. */
  refresh(): boolean | Refusal {
    return withFile(this.path, () => this.db.transaction(() => this.catchUp())())
  }

  commit(decide: Decision): Committed | Halt {
    return withFile(this.path, () => {
      const result = this.db
        .transaction(() => {
          this.catchUp()
          const decided = decide(this.campaign)
          if (typeof decided === 'string') return this.travel(decided)
          return decided.kind === 'change' ? this.record(decided) : decided
        })
        .immediate()
      if (result.kind !== 'committed') return result
      // Only now that it is on disk does anyone get to see it.
      const { campaign, ...commit } = result
      const { revision, undo, redo } = commit
      this.present = { campaign, head: { revision, undo, redo } }
      return commit
    })
  }

  readLog<T>(read: (log: Pick<LogRows, 'page' | 'all' | 'sincePlayBegan'>) => T): T | Refusal {
    return withFile(this.path, () => read(this.log))
  }

  close(): void {
    this.db.close()
  }

  private load(): { campaign: Campaign; head: History } {
    return { campaign: freeze(this.state.read(), true), head: this.history.head() }
  }

  private catchUp(): boolean {
    const behind = this.history.head().revision !== this.present.head.revision
    if (behind) this.present = this.load()
    return behind
  }

  private record({ campaign, events, patches, inverse }: Change): Committed & { campaign: Campaign } {
    const lines = describe(events)
    this.state.write(campaign, this.campaign)
    const entry = this.log.add(
      events,
      lines,
      { began: this.campaign.clock, ended: campaign.clock },
      Date.now(),
    )
    this.history.record(entry.id, actOf(lines), { undo: inverse, redo: patches })
    return { kind: 'committed', how: 'done', campaign, patches, entry, ...this.history.head() }
  }

  private travel(direction: Direction): (Committed & { campaign: Campaign }) | Refusal {
    const step = this.history.step(direction)
    if (!step) return refuse('noHistory', `There is nothing to ${direction}.`)
    const campaign = applyPatches(this.campaign, step.patches)
    this.state.write(campaign, this.campaign)
    const entry = this.log.setUndone(step.entry, direction === 'undo')
    const how = direction === 'undo' ? 'undone' : 'redone'
    return { kind: 'committed', how, campaign, patches: step.patches, entry, ...this.history.head() }
  }
}
