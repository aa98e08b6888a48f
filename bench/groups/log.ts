import { longAgainstEmpty, longAndEmpty } from '../long-campaign'
import { MainProcess } from '../main-process'
import { DAY } from '../play'
import { interleave, mapValues, median } from '../sampling'

export async function log(bench) {
  const mains = mapValues(await longAndEmpty(bench), (path) => new MainProcess(path))
  const samples = await interleave(
    bench.samples(10) * DAY.length,
    mapValues(mains, (main) => async () => (await main.playOn()).ms),
  )
  for (const main of Object.values(mains)) main.close()
  return { rows: [longAgainstEmpty(bench, 'A command', mapValues(samples, median))] }
}
