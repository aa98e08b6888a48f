import { installChromium } from './chromium.js'
import { build, install } from './set-up.js'

install()
build()
installChromium()
// Only now is Vite sure to be installed.
const { runBundled } = await import('../bench/bundle.js')
await runBundled('bench', ['run', 'bare-server'])
