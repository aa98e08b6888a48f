// The browser host's own troubles: a desktop window cannot lose contact with its main process.
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { test as base, expect } from '@playwright/test'
import { startBrowserHost, stop } from './hosts'
import { holdRequests } from './requests'

base.skip(process.env.MANABOARD_E2E === 'electron', 'Only the browser host has a connection to lose.')

/** `start` runs a browser host on the campaign of that name. All share one home folder. */
const test = base.extend({
  async start({ context }, use) {
    const home = mkdtempSync(join(tmpdir(), 'manaboard-'))
    const servers = []
    await use(async (title = 'Vale') => {
      const host = await startBrowserHost(home, join(home, `${title}.manaboard`))
      servers.push(host.server)
      return host
    })
    await context.close()
    for (const server of servers) await stop(server, 'SIGKILL')
    rmSync(home, { recursive: true, maxRetries: 3 })
  },
})

const clock = (page) => page.getByRole('timer')
const lost = (page) => page.getByRole('alert').filter({ hasText: 'Contact with Manaboard is lost' })

async function openConsole(context, url) {
  const page = await context.newPage()
  await page.goto(url)
  await expect(clock(page)).toBeVisible()
  return page
}

async function openPlayers(context, url) {
  const reply = await context.request.post(`${url}api`, { data: { type: 'showPlayers' } })
  const page = await context.newPage()
  await page.goto(new URL((await reply.json()).url, url).href)
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('08:00:00')
  return page
}

/** Once contact is back, ten minutes pass: any hour that was held back would show beside them. */
async function expectNoHourPassed(page) {
  await expect(lost(page)).toHaveCount(0)
  await page.getByRole('button', { name: /\+10/ }).click()
  await expect(clock(page)).toContainText('08:10:00')
}

test('seven players’ screens and two consoles all follow play', async ({ start, context }) => {
  test.slow()
  const { url } = await start()
  const screens = []
  while (screens.length < 7) screens.push(await openPlayers(context, url))
  const other = await openConsole(context, url)
  const page = await openConsole(context, url)
  for (const key of 'hhh') await page.keyboard.press(key)
  for (const one of [page, other]) await expect(clock(one)).toContainText('11:00:00')
  for (const screen of screens) await expect(screen.getByRole('heading', { level: 1 })).toHaveText('11:00:00')
})

test('keys pressed while the host is frozen are lost in plain sight', async ({ start, context }) => {
  test.skip(process.platform === 'win32', 'Windows has no signal that freezes a process.')
  const { url, server } = await start()
  const page = await openConsole(context, url)
  server.kill('SIGSTOP')
  for (const key of 'hhh') await page.keyboard.press(key)
  await expect(lost(page)).toBeVisible()
  await page.keyboard.press('h')
  server.kill('SIGCONT')
  await expectNoHourPassed(page)
})

test('an act that the browser holds back is not carried out later', async ({ start, context }) => {
  const page = await openConsole(context, (await start()).url)
  // Only the acts: a request that the page made while loading would run out of patience first.
  const release = await holdRequests(page, /"type":"command"/)
  for (const key of 'hh') await page.keyboard.press(key)
  await expect(lost(page)).toBeVisible()
  await release()
  await expectNoHourPassed(page)
})

test('a page whose clock is an hour behind the host’s still plays', async ({ start, context }) => {
  await context.clock.setSystemTime(Date.now() - 3_600_000)
  const page = await openConsole(context, (await start()).url)
  await page.keyboard.press('h')
  await expect(clock(page)).toContainText('09:00:00')
})

test('the console and the players’ screen find a restarted host', async ({ start, context }) => {
  const { url, server } = await start()
  const screen = await openPlayers(context, url)
  const page = await openConsole(context, url)
  await page.evaluate(() => (document.body.dataset.unbroken = 'yes'))
  await stop(server, 'SIGKILL')
  await expect(lost(page)).toBeVisible()
  await expect(screen.getByRole('alert')).toBeVisible()
  await page.keyboard.press('h')

  expect((await start()).url).toBe(url)
  await expectNoHourPassed(page)
  await expect(page.locator('body')).toHaveAttribute('data-unbroken')
  await expect(screen.getByRole('heading', { level: 1 })).toHaveText('08:10:00')
  await expect(screen.getByRole('alert')).toHaveCount(0)
})

test('a page of another version loads afresh when the host comes back', async ({ start, context }) => {
  const { url, server } = await start()
  const page = await openConsole(context, url)
  await page.locator('script[type=module]').evaluate((script) => (script.src = './assets/older.js'))
  await stop(server, 'SIGTERM')
  await Promise.all([page.waitForEvent('load'), start()])
  await expect(clock(page)).toBeVisible()
})

test('two hosts run at once, and each comes back to its own pages', async ({ start }) => {
  const [vale, moor] = [await start('Vale'), await start('Moor')]
  expect(new URL(moor.url).pathname).not.toBe(new URL(vale.url).pathname)
  for (const { server } of [vale, moor]) await stop(server, 'SIGTERM')
  expect([(await start('Vale')).url, (await start('Moor')).url]).toEqual([vale.url, moor.url])
})
