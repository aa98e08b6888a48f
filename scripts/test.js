import { installChromium } from './chromium.js'
import { installElectron } from './electron.js'
import { npm } from './run.js'
import { build, install } from './set-up.js'

install()
build()
if (!npm(['run', 'test:unit'])) process.exit(1)

if (process.env.MANABOARD_E2E === 'electron') installElectron()
else installChromium()
if (!npm(['run', 'test:e2e'])) process.exit(1)
