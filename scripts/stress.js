import { build, install } from './set-up.js'

install()
build()
// Only now is Vite sure to be installed.
const { runBundled } = await import('../bench/bundle.js')
await runBundled('stress', ['run', 'fuzz/worker'])
