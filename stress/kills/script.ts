import * as fc from 'fast-check'
import { describe } from '@shared/engine/describe'
import { correct } from '@shared/features/corrections/correct'
import { decideLine } from '@shared/features/quick-entry/decide'
import { anyLine } from '@shared/testing/generated'

const DRAWN_AT_ONCE = 200

/** "#3 back" becomes the number of the third act from the end. */
const anyCorrection = fc
  .tuple(fc.constantFrom('strike', 'amend', 'insert'), fc.integer({ min: 1, max: 12 }), anyLine)
  .map(([how, back, line]) => `${how} #${back} back ${how === 'strike' ? '' : line}`.trim())

const anyTypedLine = fc.oneof(
  anyCorrection,
  { weight: 8, arbitrary: anyLine },
  { weight: 2, arbitrary: fc.constantFrom('undo', 'undo', 'redo', 'redo') },
  // Keeps the party alive and fights possible; a long note spans pages of the file.
  fc.constantFrom('all heal 20', 'all restore', 'all init 12', `note ${'Rain again. '.repeat(80)}`),
)

/** The real process throws real dice, so a line that needs any has them typed in. */
const anyDice = fc
  .tuple(fc.integer({ min: 1, max: 20 }), fc.integer({ min: -4, max: 4 }))
  .map(([d20, fudge]) => [
    '',
    ` roll ${d20} save ${d20}`,
    ` roll ${fudge} save ${fudge}`,
    ` roll ${d20}`,
    ` init ${d20}`,
  ])

/** The moment after a new step, which empties Redo. `entries` are what it adds to the log. */
function stepped(moment, campaign, { entries, inPlay, printed }) {
  const { log, standing, undone } = moment
  const step = {
    before: { campaign: moment.campaign, inPlay: moment.inPlay },
    after: { campaign, inPlay },
    entry: entries[0],
  }
  const told = printed + Number(undone.length > 0)
  return {
    ...moment,
    campaign,
    inPlay,
    printed: told,
    log: [...log, ...entries],
    standing: [...standing, step],
    undone: [],
  }
}

function corrected(moment, correction, dice) {
  const from = moment.inPlay.findIndex(({ entry }) => entry === correction.entry)
  const past = moment.inPlay.slice(from)
  const outcome = correct(past, correction, dice)
  if (outcome.kind === 'refusal') return undefined
  let campaign = past[0].before
  const parts = outcome.acts.map(({ was, script, change }, index) => {
    const before = campaign
    campaign = change?.campaign ?? before
    const told = change?.events ?? moment.log[was - 1].told
    return {
      entry: moment.log.length + 2 + index,
      script,
      events: change?.events ?? [],
      told,
      before,
      after: campaign,
    }
  })
  const remarks = outcome.acts.flatMap((act) => act.remarks)
  return stepped(moment, campaign, {
    entries: [{ told: [outcome.event], isCorrection: true }, ...parts],
    inPlay: [...moment.inPlay.slice(0, from), ...parts],
    printed: 1 + Math.max(1, outcome.differences.length) + remarks.length,
  })
}

function played(moment, line, dice) {
  const outcome = decideLine(moment.campaign, line, dice)
  const { log, standing, undone } = moment
  if (outcome === 'undo') {
    const step = standing.at(-1)
    return step && { ...moment, ...step.before, standing: standing.slice(0, -1), undone: [step, ...undone] }
  }
  if (outcome === 'redo') {
    const [step, ...later] = undone
    return step && { ...moment, ...step.after, standing: [...standing, step], undone: later }
  }
  if (outcome.type === 'correct') return corrected(moment, outcome.correction, dice)
  if (outcome.kind === 'refusal') return undefined
  const { campaign, events, script } = outcome
  const act = {
    entry: log.length + 1,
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

/**
 * The moment after a line, or nothing if it is refused or left to chance. Undo and redo go back to
 * whole earlier campaigns, so the product's patches are checked against something other than themselves.
 */
function after(moment, drawn) {
  const line = drawn.replace(/#(\d+) back/, (_, back) => `#${moment.inPlay.at(-back)?.entry ?? 0}`)
  let thrown = false
  const next = played({ ...moment, line, revision: moment.revision + 1, printed: 1 }, line, () => {
    thrown = true
    return 1
  })
  return thrown ? undefined : next
}

/** An endless stream of lines, played in memory. `moments[n]` is what a file must hold after n of them. */
export class Script {
  constructor(campaign, random) {
    this.random = random
    this.moments = [{ campaign, revision: 0, log: [], inPlay: [], standing: [], undone: [] }]
  }

  /** The `count` moments that follow a revision. */
  async following(revision, count) {
    while (this.moments.length <= revision + count) {
      const drawing = { seed: this.random(2 ** 30), numRuns: DRAWN_AT_ONCE, unbiased: true }
      for (const [line, endings] of await fc.sample(fc.tuple(anyTypedLine, anyDice), drawing)) {
        const tries = endings.values().map((ending) => after(this.moments.at(-1), line + ending))
        const next = tries.find(Boolean)
        if (next) this.moments.push(next)
      }
    }
    return this.moments.slice(revision + 1, revision + 1 + count)
  }
}
