import * as fc from 'fast-check'
import { describe } from '@shared/engine/describe'
import { decideLine } from '@shared/features/quick-entry/decide'
import { anyLine } from '@shared/testing/generated'

const DRAWN_AT_ONCE = 200

const anyTypedLine = fc.oneof(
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

/**
 * The moment after `line`, or nothing if it is refused or left to chance. Undo and redo go back to
 * whole earlier campaigns, so the product's patches are checked against something other than themselves.
 */
function after(moment, line) {
  let thrown = false
  const outcome = decideLine(moment.campaign, line, () => {
    thrown = true
    return 1
  })
  if (thrown || outcome.kind === 'refusal') return undefined
  const { log, standing, undone } = moment
  const next = { ...moment, line, revision: moment.revision + 1, printed: 1 }
  if (outcome === 'undo') {
    const act = standing.at(-1)
    return act && { ...next, campaign: act.before, standing: standing.slice(0, -1), undone: [act, ...undone] }
  }
  if (outcome === 'redo') {
    const [act, ...later] = undone
    return act && { ...next, campaign: act.after, standing: [...standing, act], undone: later }
  }
  const { campaign, events } = outcome
  const act = { before: moment.campaign, after: campaign, events }
  const printed = describe(events).length
  return { ...next, campaign, printed, log: [...log, act], standing: [...standing, act], undone: [] }
}

/** An endless stream of lines, played in memory. `moments[n]` is what a file must hold after n of them. */
export class Script {
  constructor(campaign, random) {
    this.random = random
    this.moments = [{ campaign, revision: 0, log: [], standing: [], undone: [] }]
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
