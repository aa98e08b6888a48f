import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { npm, ROOT } from './run.js'

const DOWNLOAD_TIMEOUT_MS = 300_000

/** Electron's package holds no binary until asked. A failure is left for its first user to report. */
export function installElectron() {
  if (existsSync(join(ROOT, 'node_modules/electron/path.txt'))) return
  console.error('Fetching Electron…')
  npm(['exec', '--no', '--', 'install-electron'], { stdio: 'ignore', timeout: DOWNLOAD_TIMEOUT_MS })
}
