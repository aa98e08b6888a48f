/**
 * What a file must hold after a line. Undo and redo go back to whole earlier campaigns, so the product's
 * patches are checked against something other than themselves.
 *
 * A moment has the `log` of every entry, the acts that are `inPlay`, the steps of Undo (`standing`) and of
 * Redo (`undone`), the acts last `lost` from Redo, and how many lines `manaboard do` has `printed` for it.
 */
import { describe } from '@shared/engine/describe'
import { correct } from '@shared/features/corrections/correct'
import { decideLine } from '@shared/features/quick-entry/decide'

export const firstMoment = (campaign) => ({
  campaign,
  revision: 0,
  log: [],
  inPlay: [],
  standing: [],
  undone: [],
  lost: [],
})

/** Only plain acts are replayed here. Which parts of a lost correction are is for the store's own tests. */
const actsOf = (steps) =>
  steps.some(({ entry }) => entry.isCorrection)
    ? []
    : steps.map(({ entry: { entry, script, events } }) => ({ entry, script, events }))

/** The moment after a new step, which empties Redo. `entries` are what it adds to the log. */
function stepped(moment, campaign, { entries, inPlay, printed }) {
  const { log, standing, undone, lost } = moment
  const step = {
    before: { campaign: moment.campaign, inPlay: moment.inPlay },
    after: { campaign, inPlay },
    entry: entries[0],
  }
  const emptiesRedo = undone.length > 0
  return {
    ...moment,
    campaign,
    inPlay,
    printed: emptiesRedo ? printed + 1 : printed,
    log: [...log, ...entries],
    standing: [...standing, step],
    undone: [],
    lost: emptiesRedo ? actsOf(undone) : lost,
  }
}

function acted(moment, { campaign, events, script }) {
  const act = {
    entry: moment.log.length + 1,
    script,
    events,
    told: events,
    before: moment.campaign,
    after: campaign,
  }
  return stepped(moment, campaign, {
    entries: [act],
    inPlay: [...moment.inPlay, act],
    printed: describe(events).length,
  })
}

/** The moment after a correction whose acts are played from `start`, and follow those that are `kept`. */
function rewritten(moment, outcome, start, kept) {
  if (outcome.kind === 'refusal') return undefined
  let campaign = start
  const parts = outcome.acts.map(({ was, script, change }, index) => {
    const before = campaign
    campaign = change?.campaign ?? before
    return {
      entry: moment.log.length + 2 + index,
      script,
      events: change?.events ?? [],
      told: change?.events ?? moment.log[was - 1].told,
      before,
      after: campaign,
    }
  })
  const remarks = outcome.acts.flatMap((act) => act.remarks)
  return stepped(moment, campaign, {
    entries: [{ told: [outcome.event], isCorrection: true }, ...parts],
    inPlay: [...kept, ...parts],
    printed: 1 + Math.max(1, outcome.differences.length) + remarks.length,
  })
}

function corrected(moment, correction, dice) {
  const from = moment.inPlay.findIndex(({ entry }) => entry === correction.entry)
  if (from < 0) return undefined
  const past = moment.inPlay.slice(from)
  return rewritten(moment, correct(past, correction, dice), past[0].before, moment.inPlay.slice(0, from))
}

function replayed(moment, correction, dice) {
  const { lost, campaign, inPlay } = moment
  return rewritten({ ...moment, lost: [] }, correct(lost, correction, dice, {}, campaign), campaign, inPlay)
}

/** Takes back the step at `first`, and all after it. */
function undoneFrom(moment, first) {
  const steps = moment.standing.slice(first)
  if (steps.length === 0) return undefined
  const standing = moment.standing.slice(0, first)
  return { ...moment, ...steps[0].before, standing, undone: [...steps, ...moment.undone] }
}

function undoneTo(moment, target) {
  const at = moment.standing.findIndex(({ entry }) => entry.entry === target)
  return at < 0 ? undefined : undoneFrom(moment, at + 1)
}

function redone(moment) {
  const [step, ...later] = moment.undone
  return step && { ...moment, ...step.after, standing: [...moment.standing, step], undone: later }
}

/** The moment after a line, or nothing if it is refused. */
export function momentAfter(last, line, dice) {
  const moment = { ...last, line, revision: last.revision + 1, printed: 1 }
  const outcome = decideLine(moment.campaign, line, dice)
  if (outcome === 'undo') return undoneFrom(moment, -1)
  if (outcome === 'redo') return redone(moment)
  if (outcome.type === 'undoTo') return undoneTo(moment, outcome.entry)
  if (outcome.type === 'correct') {
    const { correction } = outcome
    return correction.how === 'replay'
      ? replayed(moment, correction, dice)
      : corrected(moment, correction, dice)
  }
  return outcome.kind === 'refusal' ? undefined : acted(moment, outcome)
}
