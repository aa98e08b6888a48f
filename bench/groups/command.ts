import { bareDatabase, productPragmas } from '../bare-commit'
import { fileOf, freshPath } from '../files'
import { MainProcess } from '../main-process'
import { DAY, partyOf } from '../play'
import { interleave, median, timed } from '../sampling'
import { times } from '../table'

const medianMs = (samples) => median(samples.map(({ ms }) => ms))

export async function command(bench) {
  const database = bareDatabase(freshPath(bench), productPragmas(bench))
  const mains = [8, 80].map((size) => new MainProcess(fileOf(bench, partyOf(size))))
  const { bare, small, large } = await interleave(bench.samples(20) * DAY.length, {
    bare: () => timed(database.commit),
    small: () => mains[0].playOn(),
    large: () => mains[1].playOn(),
  })
  for (const open of [database, ...mains]) open.close()

  const commit = medianMs(bare)
  // The median of a mix would hide one slow kind of command.
  const [kinds, largeKinds] = [small, large].map((samples) => Object.groupBy(samples, ({ type }) => type))
  const byKind = Object.keys(kinds).map(
    (type) =>
      `${type} ${times(medianMs(kinds[type]) / commit)} (${times(medianMs(largeKinds[type]) / commit)})`,
  )
  return {
    rows: [
      {
        what: 'A command, end to end in main',
        against: 'one bare durable SQLite commit',
        goal: 3,
        small: [medianMs(small), commit],
        large: [medianMs(large), commit],
      },
    ],
    note: `Each kind of command against the bare commit (party of 80 in brackets): ${byKind.join(', ')}.`,
  }
}
