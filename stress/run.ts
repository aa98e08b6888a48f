import { randomInt } from 'node:crypto'
import { Argument, InvalidArgumentError, program } from 'commander'
import { files } from './files/files'
import { fuzz } from './fuzz/fuzz'
import { kills } from './kills/kills'

const PARTS = { kills, files, fuzz }
const FULL = { kills: 1000, rounds: 25, inputs: 4000 }
const SHORT = { kills: 25, rounds: 1, inputs: 250 }

function whole(text) {
  if (!/^\d{1,9}$/.test(text)) throw new InvalidArgumentError('Give a whole number.')
  return Number(text)
}

program
  .name('npm run stress --')
  .addArgument(new Argument('[parts...]', 'what to run; all if none').choices(Object.keys(PARTS)))
  .option('--short', 'a cut for CI, with a fixed seed')
  .option('--seed <n>', 'repeat the lines and inputs of an earlier run', whole)
  .option('--kills <n>', 'how many kills', whole)
  .option('--rounds <n>', 'how many times each file fault', whole)
  .option('--inputs <n>', 'how many inputs for each parser', whole)
  .parse()
const { short, ...given } = program.opts()
const settings = { ...(short ? SHORT : FULL), seed: short ? 1 : randomInt(1e9), ...given }

console.log(`Seed ${settings.seed}.`)
for (const name of program.args.length > 0 ? program.args : Object.keys(PARTS)) {
  for (const failure of await PARTS[name](settings)) {
    console.error(`\nFAILED with --seed ${settings.seed}: ${failure}`)
    process.exitCode = 1
  }
}
