import assert from 'node:assert/strict'
import { describe } from '@shared/engine/describe'
import { comingUp } from '@shared/features/previews/coming-up'
import { Game } from '@shared/testing/game'
import { fileOf } from '../files'
import { MainProcess } from '../main-process'
import { partyOf } from '../play'
import { interleave, mapValues, median } from '../sampling'

const BASELINE = '+1h'
const GOALS = { '+1d': 1.2, '+3650d': 2, 'pass 3650d': 20 }

/** One of the party has a queue that cannot move, which must cost no more than none. */
function restedParty(size) {
  const game = new Game(partyOf(size)).import('Name,Class,Level,Int\nStatue,Wizard,5,17').do('pass 30d')
  const { campaign } = game.do('Statue petrified', 'Statue then copy Fly then copy Slow')
  assert.equal(game.character('Statue').queue.length, 2)
  assert.deepEqual(comingUp(campaign), [], 'Something is still due.')
  return campaign
}

/** Each line has a campaign of its own, so that none finds the clock where another left it. */
async function contest(bench, size) {
  const campaign = restedParty(size)
  const lines = [BASELINE, ...Object.keys(GOALS)]
  const mains = Object.fromEntries(lines.map((line) => [line, new MainProcess(fileOf(bench, campaign))]))
  const samples = await interleave(
    bench.samples(200),
    mapValues(mains, (main, line) => async () => {
      const { ms, events } = await main.give(line)
      if (line.startsWith('+')) assert.equal(describe(events).length, 1, `Something fell due during ${line}.`)
      return ms
    }),
  )
  for (const main of Object.values(mains)) main.close()
  return mapValues(samples, median)
}

export async function advance(bench) {
  const [small, large] = [await contest(bench, 8), await contest(bench, 80)]
  const rows = Object.entries(GOALS).map(([line, goal]) => ({
    what: `\`${line}\` with nothing due`,
    against: `\`${BASELINE}\``,
    goal,
    small: [small[line], small[BASELINE]],
    large: [large[line], large[BASELINE]],
  }))
  return { rows }
}
