import type { Database } from 'better-sqlite3'
import { applyPatches, freeze } from 'immer'
import { refuse, type Refusal } from '@shared/base/refusal'
import type { Change } from '@shared/engine/apply'
import type { Campaign } from '@shared/engine/campaign'
import { actOf, describe } from '@shared/engine/describe'
import type { Halt } from '@shared/kernel/question'
import type { Commit, History } from '@shared/protocol/requests'
import { damagedIfThrown } from '../disk/faults'
import { HistoryRows, type Direction } from './history-rows'
import { LogRows } from './log-rows'
import { Marks, type Mark } from './marks'
import { StateRows } from './state-rows'

/** What the GM asked for, decided against the campaign as the file has it at that moment. */
export type Decision = (campaign: Campaign) => Change | Halt | Direction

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

/** Writes an act to state, log and undo together. The transaction is the caller's. */
export class CampaignRows {
  readonly log: LogRows
  readonly marks: Marks
  private readonly state: StateRows
  private readonly history: HistoryRows

  constructor(db: Database) {
    this.log = new LogRows(db)
    this.marks = new Marks(db)
    this.state = new StateRows(db)
    this.history = new HistoryRows(db)
  }

  read(): Present {
    return this.presentWith(freeze(this.state.read(), true))
  }

  write(before: Campaign, decide: Decision): Written | Halt {
    const decided = decide(before)
    if (typeof decided === 'string') return this.travel(before, decided)
    return decided.kind === 'change' ? this.record(before, decided) : decided
  }

  private record(before: Campaign, { campaign, events, patches, inverse, script }: Change): Written {
    const lines = describe(events)
    this.state.write(campaign, before)
    const entry = this.log.add(events, lines, { began: before.clock, ended: campaign.clock }, script)
    this.history.record(entry.id, actOf(lines), { undo: inverse, redo: patches })
    return this.written(campaign, { how: 'done', patches, entry })
  }

  private travel(before: Campaign, direction: Direction): Written | Refusal {
    const step = this.history.step(direction)
    if (!step) return refuse('noHistory', `There is nothing to ${direction}.`)
    const campaign = damagedIfThrown(() => applyPatches(before, step.patches))
    this.state.write(campaign, before)
    const entry = this.log.setUndone(step.entry, direction === 'undo')
    return this.written(campaign, {
      how: direction === 'undo' ? 'undone' : 'redone',
      patches: step.patches,
      entry,
    })
  }

  private written(campaign: Campaign, act: Omit<Commit, keyof History>): Written {
    const present = this.presentWith(campaign)
    return { kind: 'written', commit: { kind: 'committed', ...act, ...present.head }, present }
  }

  private presentWith(campaign: Campaign): Present {
    return { campaign, head: this.history.head(), mark: this.marks.now() }
  }
}
