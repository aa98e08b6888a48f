import { spawn, type ChildProcess } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import {
  expect,
  type BrowserContext,
  type Electron,
  type ElectronApplication,
  type Page,
} from '@playwright/test'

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
  // Playwright sets this, and Node warns on stderr if NO_COLOR is set as well.
  const inherited = Object.entries(process.env).filter(([name]) => name !== 'FORCE_COLOR')
  return { ...Object.fromEntries(inherited), MANABOARD_HOME: home }
}

export async function stop(child: ChildProcess, signal: NodeJS.Signals): Promise<void> {
  if (child.kill(signal)) await once(child, 'exit')
}

/** The browser host alone, with no page. */
export async function startBrowserHost(home: string, file?: string) {
  const args = [BIN, ...(file ? [file] : []), '--browser', '--no-open']
  const server = spawn(process.execPath, args, { env: environment(home) })
  const complaints = text(server.stderr)
  const { value: url } = await createInterface(server.stdout)[Symbol.asyncIterator]().next()
  if (!url) throw new Error(`The browser host did not start: ${await complaints}`)
  return { url, server }
}

export async function launchInBrowser(context: BrowserContext, launch: Launch): Promise<RunningApp> {
  const { url, server } = await startBrowserHost(launch.home, launch.file)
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

/** Playwright cannot reach the system's dialogs, and each would wait for ever. */
async function answerSystemDialogs(electron: ElectronApplication, home: string): Promise<void> {
  await electron.evaluate(({ dialog }, folder) => {
    const { basename, join } = process.getBuiltinModule('node:path')
    dialog.showSaveDialog = async (_window, { defaultPath }) => ({
      canceled: false,
      filePath: join(folder, basename(defaultPath)),
    })
  }, home)
  await electron.context().addInitScript(() => (window.print = () => undefined))
}

export async function launchInElectron(driver: Electron, { home, file, watch }: Launch): Promise<RunningApp> {
  // A profile of its own, or the single-instance lock would join tests that run side by side.
  const args = [ROOT, `--user-data-dir=${join(home, 'profile')}`, ...(file ? [file] : [])]
  const electron = await driver.launch({ args, env: environment(home) })
  const page = await electron.firstWindow()
  watch(page)
  await answerSystemDialogs(electron, home)
  // On Windows, Playwright's own child is only the shell that started Electron.
  const pid = await electron.evaluate(() => process.pid)
  let running = true
  electron.on('close', () => (running = false))
  await page.setViewportSize({ width: 1366, height: 768 })
  return {
    page,
    async quit() {
      if (running) await electron.close()
    },
    async kill() {
      const closed = [page.waitForEvent('close'), electron.waitForEvent('close')]
      process.kill(pid, 'SIGKILL')
      await Promise.all(closed)
    },
    opened: async (trigger) => (await Promise.all([electron.waitForEvent('window'), trigger()]))[0],
    async exported(trigger) {
      const folder = mkdtempSync(join(home, 'export-'))
      await electron.evaluate(
        ({ dialog }, filePath) => {
          const usual = dialog.showSaveDialog
          dialog.showSaveDialog = async () => {
            dialog.showSaveDialog = usual
            return { canceled: false, filePath }
          }
        },
        join(folder, 'file'),
      )
      await trigger()
      // The app adds the extension, and writes under a longer name first.
      const saved = () => readdirSync(folder).find((name) => /^file\.[a-z]+$/.test(name))
      await expect.poll(saved).toBeDefined()
      return readFileSync(join(folder, saved()!), 'utf8')
    },
  }
}
