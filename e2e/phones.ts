import { spawn } from 'node:child_process'
import { createInterface } from 'node:readline'
import config from '../playwright.config'
import { expect, test as base } from './fixture'
import { BIN, environment, stop } from './hosts'
import { samplePath } from './table'

/** Chromium trusts 127.0.0.1 as it never would a laptop on the table's network, so the phones go by this name. */
const LAPTOP = 'laptop.test'

const firstLine = async (stream) => (await createInterface(stream)[Symbol.asyncIterator]().next()).value

/** The browser host with its seats open, the GM's page, and a phone for whoever asks. */
export const test = base.extend({
  launchOptions: [
    {
      ...config.use.launchOptions,
      args: [`--host-resolver-rules=MAP ${LAPTOP} 127.0.0.1`, '--no-proxy-server'],
    },
    { scope: 'worker' },
  ],

  async seats({ app, browser, page: gm }, use) {
    const codes = new Map()
    const phones = []
    const errors = []
    let server

    async function start() {
      const args = [BIN, app.file, '--browser', '--no-open', '--seats', '127.0.0.1']
      server = spawn(process.execPath, args, { env: environment(app.home) })
      createInterface(server.stderr).on('line', (line) => codes.set(...line.split(': ')))
      await gm.goto(await firstLine(server.stdout))
      await expect(gm.getByRole('timer')).toBeVisible()
    }

    await use({
      start,
      quit: () => stop(server, 'SIGTERM'),
      async open(lines = [], sample = 'party.csv') {
        expect(app.cli('import', app.file, samplePath(sample)).stderr).toBe('')
        if (lines.length > 0) expect(app.cli('do', app.file, ...lines).stderr).toBe('')
        await start()
        return gm
      },
      async phone(name, prepare, heading = name) {
        const context = await browser.newContext({
          viewport: { width: 390, height: 844 },
          isMobile: true,
          hasTouch: true,
        })
        phones.push(context)
        const phone = await context.newPage()
        phone.on('pageerror', (error) => errors.push(error.stack))
        await prepare?.(phone)
        await expect.poll(() => codes.get(name)).toBeDefined()
        await phone.goto(codes.get(name).replace('127.0.0.1', LAPTOP))
        await expect(phone.getByRole('heading', { name: heading, level: 1 })).toBeVisible()
        return phone
      },
    })

    for (const context of phones) await context.close()
    if (server) await stop(server, 'SIGTERM')
    expect(errors, 'errors on the phones').toEqual([])
  },
})
