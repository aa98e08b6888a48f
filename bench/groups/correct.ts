import assert from 'node:assert/strict'
import { accepted, fileOf } from '../files'
import { MainProcess } from '../main-process'
import { partyOf } from '../play'
import { interleave, median, timed } from '../sampling'
import { times } from '../table'

const BACK = 1000

/** A drain is never mended, so every later act is played in a changed campaign. */
const [GIVEN, MEANT] = ['Sera drain 1 int', 'Sera drain 2 int']

async function ask({ api }, request) {
  const { ms, result } = await timed(() => api.request(JSON.stringify(request)))
  return { ms, reply: accepted(JSON.parse(result), request.type) }
}

/** Plays a new campaign for so many commands, and then corrects the first of them. */
async function sample(bench, size) {
  const main = new MainProcess(fileOf(bench, partyOf(size)))
  try {
    let committing = (await main.give(GIVEN)).ms
    const [{ id: entry }] = (await ask(main, { type: 'log', limit: 1, filter: {} })).reply.entries
    for (let given = 1; given < BACK; given++) committing += (await main.playOn()).ms

    const correction = { how: 'amend', entry, line: MEANT }
    const preview = await ask(main, { type: 'previewCorrection', correction })
    const { played, newDice, revision } = preview.reply
    assert.equal(played, BACK, 'The correction did not play every act again.')
    const { ms } = await ask(main, { type: 'correct', correction, newDice, revision })
    return { committing, previewing: preview.ms, correcting: ms }
  } finally {
    main.close()
  }
}

const medianOf = (samples, figure) => median(samples.map((one) => one[figure]))

export async function correct(bench) {
  const { small, large } = await interleave(bench.samples(5), {
    small: () => sample(bench, 8),
    large: () => sample(bench, 80),
  })
  const pair = (samples) => [medianOf(samples, 'correcting'), medianOf(samples, 'committing')]
  const preview = (samples) => times(medianOf(samples, 'previewing') / medianOf(samples, 'committing'))
  const back = BACK.toLocaleString('en')
  return {
    rows: [
      {
        what: `Correcting an entry ${back} back`,
        against: `committing those ${back} commands`,
        goal: 0.5,
        small: pair(small),
        large: pair(large),
      },
    ],
    note: `The preview that comes before a correction takes a further ${preview(small)} (party of 80: ${preview(large)}).`,
  }
}
