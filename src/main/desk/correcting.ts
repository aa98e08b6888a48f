import type { Dice } from '@shared/base/dice'
import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import type { Campaign } from '@shared/engine/campaign'
import { correct } from '@shared/features/corrections/correct'
import { remarksOf, type Correction, type NewDice } from '@shared/features/corrections/model'
import { unplayedCorrection } from '@shared/features/corrections/remarks'
import { decideLine } from '@shared/features/quick-entry/decide'
import type { ActAsGiven, CorrectionPreview, FieldsOf } from '@shared/protocol/requests'
import type { Decision } from '../store/rows/campaign-rows'
import type { Rewrite } from '../store/rows/correction-rows'
import type { PastRows } from '../store/rows/past-rows'

type Reading<T> = (campaign: Campaign, past: PastRows) => T | Refusal

const MOVED = refuse('moved', 'The campaign has changed since this was worked out. Look at it again.')

const replayFor =
  (correction: Correction, dice: Dice, shown?: NewDice): Reading<Rewrite> =>
  (campaign, past) => {
    const lost = past.lostWith(correction.entry)
    if (isRefusal(lost)) return lost
    const corrected = correct(lost.acts, correction, dice, shown, campaign)
    if (isRefusal(corrected)) return corrected
    const skipped = [...corrected.skipped, ...lost.corrections.map(unplayedCorrection)]
    return { ...corrected, kind: 'rewrite', skipped, from: null, began: campaign.clock, old: lost.acts }
  }

const rewriteFor =
  (correction: Correction, dice: Dice, shown?: NewDice): Reading<Rewrite> =>
  (campaign, past) => {
    if (correction.how === 'replay') return replayFor(correction, dice, shown)(campaign, past)
    const old = past.since(correction.entry, campaign)
    if (isRefusal(old)) return old
    const corrected = correct(old, correction, dice, shown, campaign)
    if (isRefusal(corrected)) return corrected
    return { ...corrected, kind: 'rewrite', from: correction.entry, began: old[0].before.clock, old }
  }

export const previewOf =
  (correction: Correction, dice: Dice, shown?: NewDice): Reading<CorrectionPreview> =>
  (campaign, past) => {
    const rewrite = rewriteFor(correction, dice, shown)(campaign, past)
    if (isRefusal(rewrite)) return rewrite
    const { acts, differences, newDice } = rewrite
    return {
      kind: 'correction',
      differences,
      remarks: remarksOf(rewrite),
      events: 'line' in correction ? (acts[0]?.change?.events ?? []) : [],
      played: acts.filter(({ change }) => change).length,
      newDice,
      revision: past.revision,
    }
  }

export const asPreviewed =
  ({ correction, newDice, revision }: FieldsOf<'correct'>, dice: Dice): Decision =>
  (campaign, past) =>
    past.revision === revision ? rewriteFor(correction, dice, newDice)(campaign, past) : MOVED

export const actAsGiven =
  (entry: number): Reading<ActAsGiven> =>
  (campaign, past) => {
    const acts = past.since(entry, campaign)
    if (isRefusal(acts)) return acts
    const [{ script, before }] = acts
    return { kind: 'given', command: script.command, campaign: before }
  }

/** Whatever a typed line asks for, with nobody there to be shown a preview. */
export const asTyped =
  (text: string, dice: Dice): Decision =>
  (campaign, past) => {
    const decided = decideLine(campaign, text, dice)
    if (typeof decided === 'string' || 'kind' in decided) return decided
    if (decided.type === 'undoTo') return { kind: 'undoTo', entry: decided.entry }
    return rewriteFor(decided.correction, dice)(campaign, past)
  }
