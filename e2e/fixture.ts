import { spawnSync } from 'node:child_process'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect, type Page } from '@playwright/test'
import { BIN, environment, launchInBrowser, launchInElectron, type Launch, type RunningApp } from './hosts'

export interface App extends RunningApp {
  home: string
  /** A campaign path in `home` where nothing exists yet. */
  file: string
  /** Starts the built app, after quitting it if it runs. `page` is the page of the latest start. */
  open: (file?: string) => Promise<Page>
  cli: (...args: string[]) => { status: number | null; stdout: string; stderr: string }
}

type Launcher = (launch: Launch) => Promise<RunningApp>

// Two definitions, because a fixture that so much as names `context` starts Chromium.
const hosted =
  process.env.MANABOARD_E2E === 'electron'
    ? base.extend<{ launch: Launcher }>({
        launch: ({ playwright }, use) => use((launch) => launchInElectron(playwright._electron, launch)),
      })
    : base.extend<{ launch: Launcher }>({
        launch: ({ context }, use) => use((launch) => launchInBrowser(context, launch)),
      })

export const test = hosted.extend<{ app: App }>({
  async app({ launch }, use) {
    const home = mkdtempSync(join(tmpdir(), 'manaboard-'))
    const errors: string[] = []
    let running: RunningApp | undefined

    function current(): RunningApp {
      if (!running) throw new Error('Call app.open() first.')
      return running
    }

    function watch(page: Page): void {
      page.on('pageerror', (error) => errors.push(error.stack ?? error.message))
      page.on('console', (message) => {
        if (message.type() === 'error') errors.push(`${message.text()} (${message.location().url})`)
      })
    }

    await use({
      home,
      file: join(home, 'Campaign.manaboard'),
      get page() {
        return current().page
      },
      async open(file) {
        await running?.quit()
        running = await launch({ home, file, watch })
        return running.page
      },
      quit: () => current().quit(),
      async kill() {
        // The page stays up, and its browser reports every attempt to reconnect.
        await current().page.removeAllListeners('console', { behavior: 'wait' })
        await current().kill()
      },
      cli: (...args) =>
        spawnSync(process.execPath, [BIN, ...args], { env: environment(home), encoding: 'utf8' }),
      opened: (trigger) => current().opened(trigger),
      exported: (trigger) => current().exported(trigger),
    })

    await running?.quit()
    rmSync(home, { recursive: true, maxRetries: 3 })
    expect(errors, 'errors on the page').toEqual([])
  },
})

export { expect }
