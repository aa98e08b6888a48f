import assert from 'node:assert/strict'
import { parseLine } from '@shared/features/quick-entry/parse'
import { longAgainstEmpty, longAndEmpty } from '../long-campaign'
import { DAY } from '../play'
import { interleave, mapValues, median } from '../sampling'
import { serveConsole } from '../servers'

/** Memory is read after some use: a day of play, and a page of the log. */
async function startAndUse(path) {
  const began = performance.now()
  const server = await serveConsole(path)
  try {
    const state = async () => (await server.ask({ type: 'state' })).snapshot
    assert(await state(), 'The campaign did not open.')
    const ms = performance.now() - began
    for (const line of DAY)
      await server.ask({ type: 'command', command: parseLine((await state()).campaign, line).result })
    await server.ask({ type: 'log', limit: 100 })
    return { ms, megabytes: (await server.residentBytes()) / 2 ** 20 }
  } finally {
    await server.stop()
  }
}

export async function start(bench) {
  const contenders = mapValues(await longAndEmpty(bench), (path) => () => startAndUse(path))
  const samples = await interleave(bench.samples(15), contenders)
  const medians = (field) => mapValues(samples, (all) => median(all.map((sample) => sample[field])))
  return {
    rows: [
      longAgainstEmpty(bench, 'Process start to first state', medians('ms')),
      { ...longAgainstEmpty(bench, 'Resident memory of main', medians('megabytes')), unit: 'MB' },
    ],
  }
}
