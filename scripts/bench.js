import { run } from './run.js'
import { build, install } from './set-up.js'

install()
build()
// By name, because npm's PATH leads to the bundled Node even if it was installed a moment ago.
if (!run('node', ['scripts/run-typescript.js', 'bench/run.ts'])) process.exit(1)
