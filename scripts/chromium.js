import { existsSync } from 'node:fs'
import { delimiter, join } from 'node:path'
import { fail, npm, run, TO_STDERR } from './run.js'

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable']
const DOWNLOAD_TIMEOUT_MS = 300_000

export function isRoot() {
  return process.getuid?.() === 0
}

function findOnPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter)
  return folders.map((folder) => join(folder, name)).find((path) => existsSync(path))
}

/** The system's own Chromium. Without one, Playwright uses the one that it downloads. */
export function findChromium() {
  return process.env.MANABOARD_CHROMIUM || NAMES.map(findOnPath).find(Boolean)
}

function downloadWithPlaywright() {
  const command = ['playwright', 'install', '--only-shell', 'chromium']
  return npm(['exec', '--no', '--', ...command], { stdio: 'ignore', timeout: DOWNLOAD_TIMEOUT_MS })
}

function installFromDebian() {
  if (!isRoot() || !findOnPath('apt-get')) return false
  const options = { stdio: TO_STDERR, env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' } }
  // One unreachable source fails the update, though the others may well have the package.
  run('apt-get', ['update', '-qq'], options)
  return run('apt-get', ['install', '-qq', '--no-install-recommends', 'chromium'], options)
}

export function installChromium() {
  if (findChromium()) return
  console.error('Setting up Chromium for the tests…')
  if (downloadWithPlaywright() || installFromDebian()) return
  fail('The tests need Chromium. Install it or Google Chrome, or set MANABOARD_CHROMIUM to its path.')
}
