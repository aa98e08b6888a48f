import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { expect, type BrowserContext, type Electron, type Page } from '@playwright/test'

const ROOT = join(import.meta.dirname, '..')
export const BIN = join(ROOT, 'bin/manaboard.js')

export interface Launch {
  home: string
  file: string | undefined
  /** Called with the page as early as the host allows. */
  watch: (page: Page) => void
}

/** The built app, running under one of its two hosts. */
export interface RunningApp {
  page: Page
  quit: () => Promise<void>
  kill: () => Promise<void>
  exported: (trigger: () => Promise<void>) => Promise<string>
  /** The window that `trigger` opens. */
  opened: (trigger: () => Promise<void>) => Promise<Page>
}

export function environment(home: string): Record<string, string> {
  return { ...process.env, MANABOARD_HOME: home }
}

async function stop(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (child.kill(signal)) await once(child, 'exit')
}

export async function launchInBrowser(context: BrowserContext, launch: Launch): Promise<RunningApp> {
  const args = [BIN, ...(launch.file ? [launch.file] : []), '--browser', '--no-open']
  const server = spawn(process.execPath, args, { env: environment(launch.home) })
  const complaints = text(server.stderr)
  const { value: url } = await createInterface(server.stdout)[Symbol.asyncIterator]().next()
  if (!url) throw new Error(`The browser host did not start: ${await complaints}`)

  const page = await context.newPage()
  launch.watch(page)
  await page.goto(url)
  return {
    page,
    async quit() {
      await page.close()
      await stop(server, 'SIGTERM')
    },
    kill: () => stop(server, 'SIGKILL'),
    opened: async (trigger) => (await Promise.all([context.waitForEvent('page'), trigger()]))[0],
    async exported(trigger) {
      const [download] = await Promise.all([page.waitForEvent('download'), trigger()])
      return readFileSync(await download.path(), 'utf8')
    },
  }
}

export async function launchInElectron(driver: Electron, { home, file, watch }: Launch): Promise<RunningApp> {
  // A profile of its own, or the single-instance lock would join tests that run side by side.
  const args = [ROOT, `--user-data-dir=${join(home, 'profile')}`, ...(file ? [file] : [])]
  const electron = await driver.launch({ args, env: environment(home) })
  const main = electron.process()
  const page = await electron.firstWindow()
  watch(page)
  await page.setViewportSize({ width: 1366, height: 768 })
  return {
    page,
    async quit() {
      if (!main.killed) await electron.close()
    },
    kill: () => stop(main, 'SIGKILL'),
    opened: async (trigger) => (await Promise.all([electron.waitForEvent('window'), trigger()]))[0],
    async exported(trigger) {
      const path = join(mkdtempSync(join(home, 'export-')), 'file')
      await electron.evaluate(({ dialog }, filePath) => {
        dialog.showSaveDialog = async () => ({ canceled: false, filePath })
      }, path)
      await trigger()
      await expect.poll(() => existsSync(path)).toBe(true)
      return readFileSync(path, 'utf8')
    },
  }
}
