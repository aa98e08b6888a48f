import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { Argument, program } from 'commander'
import { advance } from './groups/advance'
import { casters } from './groups/casters'
import { command } from './groups/command'
import { correct } from './groups/correct'
import { fireball } from './groups/fireball'
import { growth } from './groups/growth'
import { log } from './groups/log'
import { paint } from './groups/paint'
import { seats } from './groups/seats'
import { start } from './groups/start'
import { typing } from './groups/typing'
import { upgrade } from './groups/upgrade'
import { machine } from './machine'
import { table } from './table'

const GROUPS = {
  command,
  log,
  start,
  advance,
  paint,
  seats,
  typing,
  casters,
  fireball,
  growth,
  correct,
  upgrade,
}

program
  .name('npm run bench --')
  .addArgument(new Argument('[groups...]', 'what to measure; all if none').choices(Object.keys(GROUPS)))
  .option('--dir <folder>', 'where the campaign files live', tmpdir())
  .option('--quick', 'a fifth of the samples and a short log, for a rough look')
  .parse()
const { dir, quick } = program.opts()

const bench = {
  folder: mkdtempSync(join(resolve(dir), 'manaboard-bench-')),
  entries: quick ? 2000 : 100_000,
  samples: (full) => (quick ? Math.ceil(full / 5) : full),
}

try {
  const results = []
  for (const name of program.args.length > 0 ? program.args : Object.keys(GROUPS)) {
    console.error(`Measuring ${name}…`)
    results.push(await GROUPS[name](bench))
  }
  const notes = results.flatMap(({ note }) => note ?? [])
  console.log([table(results.flatMap(({ rows }) => rows)), await machine(bench, dir), ...notes].join('\n\n'))
} finally {
  rmSync(bench.folder, { recursive: true, maxRetries: 3 })
}
