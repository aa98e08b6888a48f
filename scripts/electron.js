import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { npm, ROOT, TO_STDERR } from './run.js'

/** Electron's package holds no binary until asked. Its installer draws the progress, and says why it fails. */
export function installElectron() {
  if (existsSync(join(ROOT, 'node_modules/electron/path.txt'))) return
  console.error('Fetching Electron… If that takes over 30 seconds, its progress is shown.')
  console.error('To do without it, press Ctrl+C and run "npm start -- --browser".')
  const fetched = npm(['exec', '--no', '--', 'install-electron'], { stdio: TO_STDERR })
  if (!fetched) console.error('Electron could not be fetched, for the reason above.')
}
