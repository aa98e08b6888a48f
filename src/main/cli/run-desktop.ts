import { spawn } from 'node:child_process'
import { readFileSync } from 'node:fs'
import { createRequire } from 'node:module'
import { dirname, join } from 'node:path'
import { campaignArgument } from '../campaign-argument'

/** An Electron that fails this soon never showed a window: a library or its sandbox is missing. */
const START_UP_MS = 10_000

/** Runs the desktop app until it quits. If it cannot run here, answers with the reason. */
export async function runDesktop(appDir: string, file: string | undefined): Promise<string | undefined> {
  const electron = findElectron(appDir)
  if (!electron) return 'Electron is not installed'
  if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY) {
    return 'Electron has no display to use'
  }
  const startedAt = performance.now()
  if (await succeeds(electron, file ? [appDir, campaignArgument(file)] : [appDir])) return undefined
  if (performance.now() - startedAt < START_UP_MS) return 'Electron could not start'
  throw new Error('The window closed unexpectedly. Everything that it showed is saved in the campaign.')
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

function succeeds(electron: string, args: string[]): Promise<boolean> {
  // Terminals inside editors that are built on Electron may set this, and it means "no window".
  const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined }
  return new Promise((resolve) => {
    spawn(electron, args, { env, stdio: 'ignore' })
      .on('error', () => resolve(false))
      .on('exit', (status) => resolve(status === 0))
  })
}
