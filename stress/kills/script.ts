import * as fc from 'fast-check'
import { anyTypedLine } from './lines'
import { loadDice } from './loaded-dice'
import { firstMoment, momentAfter } from './moments'

const DRAWN_AT_ONCE = 200

/** Loaded dice always fall alike, so a line that takes typed ones is given some. */
const anyEndings = fc
  .tuple(fc.integer({ min: 1, max: 20 }), fc.integer({ min: -4, max: 4 }))
  .map(([d20, fudge]) => [` roll ${d20} save ${d20}`, ` roll ${fudge} save ${fudge}`, ` roll ${d20}`, ''])

/** Any other line might take an ending for part of its text or of a name. */
const takesDice = (line) => /\b(cast|attack|save|struggle|store|copy)\b/.test(line) && !/\broll\b/.test(line)

const numbered = (line, { inPlay, lost }) =>
  line
    .replace(/#(\d+) back/, (_, back) => `#${inPlay.at(-back)?.entry ?? 0}`)
    .replace('#lost', `#${lost[0]?.entry ?? 0}`)

/** An endless stream of lines, played in memory. `moments[n]` is what a file must hold after n of them. */
export class Script {
  constructor(campaign, random) {
    this.random = random
    this.dice = loadDice(random(2 ** 30))
    this.moments = [firstMoment(campaign)]
  }

  /** The `count` moments that follow a revision. */
  async following(revision, count) {
    while (this.moments.length <= revision + count) {
      const drawing = { seed: this.random(2 ** 30), numRuns: DRAWN_AT_ONCE, unbiased: true }
      for (const [line, endings] of await fc.sample(fc.tuple(anyTypedLine, anyEndings), drawing))
        this.play(line, takesDice(line) ? endings : [''])
    }
    return this.moments.slice(revision + 1, revision + 1 + count)
  }

  /** Plays a line with the first of its endings that is not refused, if any. */
  play(line, endings) {
    const last = this.moments.at(-1)
    const tries = endings
      .values()
      .map((ending) => momentAfter(last, numbered(line, last) + ending, this.dice.roll))
    const next = tries.find(Boolean)
    if (next) this.moments.push(next)
  }
}
