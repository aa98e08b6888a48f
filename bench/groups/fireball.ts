import assert from 'node:assert/strict'
import { Game } from '@shared/testing/game'
import { fileOf } from '../files'
import { MainProcess } from '../main-process'
import { partyOf } from '../play'
import { interleave, mapValues, median } from '../sampling'

const FOES = 100
const CASTS = { nobody: 'Ilsa cast Fireball roll 19', foes: 'Ilsa cast Fireball on foes roll 19' }

/** Each cast is undone, so that the next finds the same foes and the same pool. */
async function contest(bench, size) {
  const { campaign } = new Game(partyOf(size)).do(`add Gnoll x${FOES}`, 'fight')
  const mains = mapValues(CASTS, () => new MainProcess(fileOf(bench, campaign)))
  const samples = await interleave(
    bench.samples(100),
    mapValues(mains, (main, on) => async () => {
      const { ms } = await main.give(CASTS[on])
      const burnt = Object.values((await main.campaign()).foes).filter(({ wounds }) => wounds > 0)
      assert.equal(burnt.length, on === 'foes' ? FOES : 0)
      await main.undo()
      return ms
    }),
  )
  for (const main of Object.values(mains)) main.close()
  return [median(samples.foes), median(samples.nobody)]
}

export async function fireball(bench) {
  return {
    rows: [
      {
        what: `A Fireball on ${FOES} foes, with their saves`,
        against: 'a cast on nobody',
        goal: 10,
        small: await contest(bench, 8),
        large: await contest(bench, 80),
      },
    ],
  }
}
