import { inspect } from 'node:util'
import * as fc from 'fast-check'
import { seededDice } from '@shared/testing/game'
import { CappedWorker, CAPS } from './capped-worker'
import { anyRow } from './cells'
import { anyDice } from './dice'
import { anyDuration } from './durations'
import { anyActor } from './foundry'
import { anyLines } from './lines'
import { anyModifiers } from './modifiers'
import { anyPartyJson, anyTable } from './parties'
import { anyPcgen } from './pcgen'
import { fuzzSeats } from './seats'
import { anySpellText } from './spells'
import { anyStatBlock } from './stat-blocks'

const INPUTS = {
  'quick entry': fc.record({ lines: anyLines, inFight: fc.boolean() }),
  durations: anyDuration,
  dice: anyDice,
  modifiers: anyModifiers,
  spells: anySpellText,
  tables: anyTable,
  cells: anyRow,
  pcgen: anyPcgen,
  foundry: anyActor,
  'party JSON': anyPartyJson,
  'stat blocks': anyStatBlock,
}

/** Some inputs are long, so they are not all held at once. */
const DRAWN_AT_ONCE = 250

async function* draw(arbitrary, seed, count) {
  const random = seededDice(seed)
  for (let left = count; left > 0; left -= DRAWN_AT_ONCE)
    yield* await fc.sample(arbitrary, { seed: random(2 ** 30), numRuns: Math.min(left, DRAWN_AT_ONCE) })
}

const sizeOf = ({ input }) => JSON.stringify(input).length

/** One fault met a hundred times is one report, with its shortest input. */
function reports(parser, failures) {
  const alike = Map.groupBy(failures, ({ fault }) => fault.replace(/[\d,]+/g, ''))
  return [...alike.values()].map((group) => {
    const [{ fault, input, number }] = group.toSorted((a, b) => sizeOf(a) - sizeOf(b))
    const shown = inspect(input, { maxStringLength: 1000 })
    return `${parser}, input ${number} (and ${group.length - 1} more like it): ${fault}\n${shown}`
  })
}

async function fuzzParser(worker, parser, { seed, inputs }) {
  const failures = []
  let number = 0
  let accepted = 0
  let slowest = 0
  for await (const input of draw(INPUTS[parser], seed, inputs)) {
    const verdict = await worker.try(parser, input)
    number++
    if (verdict.fault) failures.push({ ...verdict, input, number })
    if (verdict.accepted) accepted++
    slowest = Math.max(slowest, verdict.ms)
  }
  console.log(
    `${parser}: ${number} inputs, ${accepted} accepted, ${failures.length} failed; ` +
      `the slowest took ${Math.round(slowest)} ms.`,
  )
  const shallow = accepted === 0 ? [`${parser}: no input was accepted, so the rules were never reached.`] : []
  return [...reports(parser, failures), ...shallow]
}

export async function fuzz(settings) {
  console.log(`Fuzzing, with ${CAPS.ms} ms for each input and a heap of ${CAPS.heapMegabytes} MB.`)
  const worker = new CappedWorker()
  const failures = []
  for (const parser of Object.keys(INPUTS)) failures.push(...(await fuzzParser(worker, parser, settings)))
  await worker.stop()
  return [...failures, ...(await fuzzSeats(settings))]
}
