import { installElectron } from './electron.js'
import { build, install } from './set-up.js'

install()
build()
if (!process.argv.includes('--browser')) installElectron()

// npm moves to the project's folder, but a file named after `npm start` is where the GM stood.
process.chdir(process.env.INIT_CWD ?? '.')
await import('../bin/manaboard.js')
