import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import { campaignArgument } from '../campaign-argument'

/** An Electron that fails this soon never showed a window: a library or its sandbox is missing. */
const START_UP_MS = 10_000
const LAST_WORDS = { characters: 4000, waitMs: 500 }
const SANDBOX_COMPLAINT = /SUID sandbox helper|No usable sandbox/

/** Why there is no desktop window. */
export interface Obstacle {
  reason: string
  /** The remedy if it is known, and otherwise what Electron said. */
  detail?: string
}

/** Runs the desktop app until it quits. If it cannot run here, answers with the obstacle. */
export async function runDesktop(appDir: string, file: string | undefined): Promise<Obstacle | undefined> {
  const electron = findElectron(appDir)
  if (!electron) return { reason: 'Electron is not installed' }
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    return { reason: 'Electron has no display to use' }
  }
  const startedAt = performance.now()
  const said = await failureOf(electron, file ? [appDir, campaignArgument(file)] : [appDir])
  if (said === undefined) return undefined
  if (SANDBOX_COMPLAINT.test(said)) return sandboxObstacle(electron)
  if (performance.now() - startedAt < START_UP_MS) return { reason: 'Electron could not start', detail: said }
  throw new Error(
    `The window closed unexpectedly. Everything that it showed is saved in the campaign.\n${said}`,
  )
}

/** Reads the package's own note of its binary, because importing it would start a download. */
function findElectron(appDir: string): string | undefined {
  try {
    const folder = dirname(createRequire(join(appDir, 'package.json')).resolve('electron'))
    return join(folder, 'dist', readFileSync(join(folder, 'path.txt'), 'utf8'))
  } catch {
    return undefined
  }
}

function sandboxObstacle(electron: string): Obstacle {
  const helper = `'${join(dirname(electron), 'chrome-sandbox').replaceAll("'", "'\\''")}'`
  return {
    reason: 'Electron’s sandbox is not set up',
    detail: [
      'Some systems, such as Ubuntu 24.04, let it run only through a helper that root owns.',
      'For the desktop window, run these once and start Manaboard again:',
      `  sudo chown root:root ${helper}`,
      `  sudo chmod 4755 ${helper}`,
    ].join('\n'),
  }
}

/** Electron's last words if it fails. A healthy one chatters too, so they are not shown as they come. */
async function failureOf(electron: string, args: string[]): Promise<string | undefined> {
  // Terminals inside editors that are built on Electron may set this, and it means "no window".
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  const child = spawn(electron, args, { env, stdio: ['ignore', 'ignore', 'pipe'] })
  let said = ''
  child.stderr.setEncoding('utf8').on('data', (more: string) => {
    said = (said + more).slice(-LAST_WORDS.characters)
  })
  const allSaid = new Promise((resolve) => child.stderr.on('close', resolve))
  try {
    await once(child, 'exit')
    if (child.exitCode === 0) return undefined
    // A process that Electron started may outlive it, and hold the pipe open.
    await Promise.race([allSaid, sleep(LAST_WORDS.waitMs)])
    return said.trim() || `It ended with ${child.signalCode ?? `status ${String(child.exitCode)}`}.`
  } catch (error) {
    return String(error)
  } finally {
    child.stderr.destroy()
  }
}
