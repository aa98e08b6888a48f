import { readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import AxeBuilder from '@axe-core/playwright'
import { expect } from './fixture'
import { test } from './phones'
import { button, expectPool, latest, type } from './table'

const FIGHT = ['all init 5', 'ilsa init 18', 'tovan init 15', 'add Ogre init 12 hp 60', 'fight']

const spell = (phone, name) =>
  phone
    .getByRole('region', { name: 'Spells' })
    .getByRole('button')
    .filter({ has: phone.getByText(name, { exact: true }) })
const odds = (phone) => phone.getByRole('region', { name: 'Odds' })
const sent = (phone) => phone.getByRole('region', { name: 'Sent to the GM' })
const send = (phone) => button(phone, 'Send to the GM')
const outOfTouch = (phone) => phone.getByText('Out of touch')
const card = (gm) => gm.getByRole('region', { name: 'Proposal' })

const expectMana = (phone, points) =>
  expect(phone.getByRole('meter', { name: 'mana' })).toHaveAttribute('aria-valuenow', String(points))

async function take(gm, words) {
  await expect(card(gm)).toContainText(words)
  await expect(card(gm).getByRole('button', { name: /^Take/ })).toBeEnabled()
  await gm.keyboard.press('y')
}

async function expectFitForAll(phone) {
  for (const colorScheme of ['light', 'dark']) {
    await phone.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    const { violations } = await new AxeBuilder({ page: phone }).setLegacyMode().analyze()
    expect(violations.map(({ id, nodes }) => `${id} ${nodes[0].html}`)).toEqual([])
  }
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBe(390)
}

test('the GM and two phones play a round', async ({ seats }) => {
  const gm = await seats.open(FIGHT)
  const ilsa = await seats.phone('Ilsa')
  const tovan = await seats.phone('Tovan')
  expect(await ilsa.evaluate(() => isSecureContext)).toBe(false)
  await expect(ilsa.getByText('Your turn')).toBeVisible()
  await expect(tovan.getByText('You are next')).toBeVisible()
  await expectMana(ilsa, 31)

  await spell(ilsa, 'Fireball').tap()
  await expect(odds(ilsa)).toContainText('11 mana')
  await ilsa.getByLabel('Ogre').check()
  await ilsa.getByLabel('Your d20').fill('9')
  // With +11 against DC 16, a 5 will do. Of the fifth that fails, the save at +3 against 21 spares 3 in 20.
  await expect(odds(ilsa)).toContainText(/80% works\s*17% Con damage/)
  await expectFitForAll(ilsa)
  await send(ilsa).tap()
  await expect(sent(ilsa)).toContainText('Waiting for the GM')
  await take(gm, 'Fireball')
  await expect(sent(ilsa)).toContainText('The GM took it')
  await expectMana(ilsa, 20)
  await expectPool(gm, 'Ilsa', 20)
  await expect(sent(tovan)).toBeEmpty()

  await type(gm, 'next')
  await expect(tovan.getByText('Your turn')).toBeVisible()
  await expectFitForAll(ilsa)
  await tovan.getByLabel('Find a spell').fill('cure light')
  await spell(tovan, 'Cure Light Wounds').tap()
  await tovan.getByLabel('Brann').check()
  await send(tovan).tap()
  await button(card(gm), 'Decline').click()
  await expect(sent(tovan)).toContainText('The GM declined it')
  await expectMana(tovan, 40)
})

test('a seat is light, and takes nothing from anywhere but the laptop', async ({ seats }) => {
  await seats.open()
  const requests = []
  const phone = await seats.phone('Tovan', (page) => page.on('request', (request) => requests.push(request)))
  expect([...new Set(requests.map((request) => new URL(request.url()).hostname))]).toEqual(['laptop.test'])
  const sizes = await phone.evaluate(() =>
    performance
      .getEntries()
      .filter(({ name, transferSize }) => transferSize && !name.endsWith('.woff2'))
      .map(({ transferSize }) => transferSize),
  )
  expect(sizes.length).toBeGreaterThan(2)
  expect(sizes.reduce((sum, size) => sum + size)).toBeLessThan(150_000)
})

test('a Fudge mage taps in four faces', async ({ seats }) => {
  const gm = await seats.open([], 'fudge-party.csv')
  const edric = await seats.phone('Edric')
  await spell(edric, 'Sleep').tap()
  await expect(odds(edric)).toContainText('works')
  for (const face of ['Plus', 'Plus', '0, a blank face', 'Minus']) await button(edric, face).tap()
  await expect(edric.getByLabel('Your 4dF')).toHaveValue('++0−')
  await expectFitForAll(edric)
  await send(edric).tap()
  await take(gm, 'Sleep')
  await expect(latest(gm)).toContainText('Sleep')
  await expect(sent(edric)).toContainText('The GM took it')
  await expectFitForAll(edric)
})

test('a fighter sends an activity and an initiative, and is told of a die that cannot be', async ({
  seats,
}) => {
  const gm = await seats.open()
  const brann = await seats.phone('Brann')
  await expect(brann.getByRole('meter')).toHaveAttribute('aria-valuenow', '47')
  await button(brann, 'Sleep').tap()
  await send(brann).tap()
  await take(gm, /sleep/i)
  await expect(button(brann, 'Sleep')).toHaveAttribute('aria-pressed', 'true')
  await expectFitForAll(brann)

  await button(brann, 'Initiative').tap()
  await brann.getByLabel('Your d20').fill('x')
  await send(brann).tap()
  await expect(brann.getByRole('alert')).toContainText('not a throw')
  await brann.getByLabel('Your d20').fill('14')
  await expect(brann.getByRole('alert')).toBeHidden()
  await send(brann).tap()
  await take(gm, /initiative/i)
  await expect(latest(gm)).toContainText('15')
})

test('a player who thinks better of a spell is back at their place in the list', async ({ seats }) => {
  await seats.open()
  const tovan = await seats.phone('Tovan')
  await spell(tovan, 'Bless').press('Enter')
  await button(tovan, 'Back').press('Enter')
  await expect(spell(tovan, 'Bless')).toBeFocused()
  await expect(spell(tovan, 'Bless')).toBeInViewport()

  await tovan.keyboard.press('Enter')
  await send(tovan).press('Enter')
  await expect(sent(tovan).getByText('Waiting for the GM')).toBeInViewport()
  await expect(tovan.getByRole('main')).toBeFocused()
})

test('a half-made cast outlasts a reload, a lost connection and a restart', async ({ seats }) => {
  const gm = await seats.open()
  const ilsa = await seats.phone('Ilsa')
  await spell(ilsa, 'Haste').tap()
  await ilsa.getByLabel(/Extend/).check()
  await ilsa.getByLabel('Your d20').fill('17')
  await ilsa.reload()
  await expect(ilsa.getByLabel(/Extend/)).toBeChecked()
  await expect(odds(ilsa)).toContainText('works')

  await ilsa.context().setOffline(true)
  await expect(outOfTouch(ilsa)).toBeVisible()
  await expect(odds(ilsa)).not.toContainText('works')
  await send(ilsa).tap()
  await expect(ilsa.getByText('did not answer')).toBeVisible()
  await expectFitForAll(ilsa)
  await type(gm, 'ilsa cast fireball roll 9')
  await ilsa.context().setOffline(false)
  await expectMana(ilsa, 20)
  await expect(outOfTouch(ilsa)).toBeHidden()

  await seats.quit()
  await expect(outOfTouch(ilsa)).toBeVisible()
  await seats.start()
  await expect(outOfTouch(ilsa)).toBeHidden()
  await expect(ilsa.getByLabel('Your d20')).toHaveValue('17')
  await send(ilsa).tap()
  await expect(card(gm)).toContainText('Haste')
})

test('a proposal that waits through a restart is taken afterwards', async ({ seats }) => {
  const gm = await seats.open()
  const ilsa = await seats.phone('Ilsa')
  await spell(ilsa, 'Haste').tap()
  await ilsa.getByLabel('Your d20').fill('17')
  await send(ilsa).tap()
  await expect(card(gm)).toContainText('Haste')
  await seats.quit()
  await seats.start()
  await take(gm, 'Haste')
  await expect(sent(ilsa)).toContainText('Haste works')
  await expectMana(ilsa, 20)
})

test('a player is told to ask about a proposal that was being taken at a crash', async ({ app, seats }) => {
  const gm = await seats.open()
  const ilsa = await seats.phone('Ilsa')
  await spell(ilsa, 'Haste').tap()
  await send(ilsa).tap()
  await expect(card(gm)).toContainText('Haste')
  await seats.quit()
  const folder = join(app.home, 'proposals')
  const tray = join(folder, readdirSync(folder)[0])
  writeFileSync(tray, readFileSync(tray, 'utf8').replace('"waiting"', '"unsure"'))
  await seats.start()
  await ilsa.reload()
  await expect(sent(ilsa)).toContainText('Ask the GM whether it counted')
  await expect(gm.getByText('No proposal is waiting.')).toBeVisible()
  await expectFitForAll(ilsa)
})

test('a cleric picks the energy to resist, and the creature to summon', async ({ seats }) => {
  const gm = await seats.open()
  const tovan = await seats.phone('Tovan')
  await spell(tovan, 'Resist Energy').tap()
  await tovan.getByLabel('Cast as').selectOption('cold')
  await expect(odds(tovan)).toContainText('works')
  await tovan.getByLabel('Your d20').fill('20')
  await expectFitForAll(tovan)
  await send(tovan).tap()
  await take(gm, 'Resist Energy as cold')
  await expect(latest(gm)).toContainText('cold')

  await spell(tovan, 'Summon Monster I').tap()
  await tovan.getByLabel('Creature').selectOption('Dog')
  await tovan.getByLabel('Your d20').fill('20')
  await expect(odds(tovan)).toContainText('works')
  await send(tovan).tap()
  await expect(card(gm)).toContainText('Summon Monster I as Dog')
  await card(gm).getByRole('button', { name: /^Edit/ }).click()
  await expect(gm.getByLabel('Creature').locator(':checked')).toHaveText('Dog')
  await gm.keyboard.press('Escape')
  await card(gm).getByRole('button', { name: /^Take/ }).click()
  await expect(latest(gm)).toContainText('Dog')
})

test('a page that is put away hangs up, and is not live again until it has heard afresh', async ({
  seats,
}) => {
  const gm = await seats.open(FIGHT)
  const streams = new Set()
  const ilsa = await seats.phone('Ilsa', async (page) => {
    page.on('request', (request) => request.url().endsWith('/view') && streams.add(request))
    page.on('requestfailed', (request) => streams.delete(request))
    await page.clock.install()
  })
  // Chromium never hides a page that is being driven.
  const setHidden = (value) =>
    ilsa.evaluate((value) => {
      Object.defineProperty(document, 'hidden', { value, configurable: true })
      document.dispatchEvent(new Event('visibilitychange'))
    }, value)
  expect(streams.size).toBe(1)
  await setHidden(true)
  await expect.poll(() => streams.size).toBe(0)
  await ilsa.clock.runFor(5000)
  await type(gm, 'ilsa mana 20')
  await expectPool(gm, 'Ilsa', 20)
  expect(streams.size).toBe(0)

  const held = []
  await ilsa.route('**/view', (route) => held.push(route))
  await setHidden(false)
  await expect.poll(() => held.length).toBe(1)
  await expectMana(ilsa, 31)
  await expect(outOfTouch(ilsa)).toBeVisible()
  await expect(ilsa.getByText('Your turn')).toBeHidden()
  await held[0].continue()
  await expectMana(ilsa, 20)
  await expect(outOfTouch(ilsa)).toBeHidden()
  await expect(ilsa.getByText('Your turn')).toBeVisible()
})

test('a phone that wakes does not pass off what it last heard as live', async ({ seats }) => {
  await seats.open(FIGHT)
  const ilsa = await seats.phone('Ilsa', (page) => page.clock.install())
  const held = []
  await ilsa.route('**/view', (route) => held.push(route))
  await ilsa.clock.fastForward('10:00')
  await expect(outOfTouch(ilsa)).toBeVisible()
  await expect(ilsa.getByText('Your turn')).toBeHidden()
  await expect.poll(() => held.length).toBe(1)
  await held[0].continue()
  await expect(ilsa.getByText('Your turn')).toBeVisible()
})

test('a double tap proposes once, and so does a second try after a lost reply', async ({ seats }) => {
  const gm = await seats.open()
  const ilsa = await seats.phone('Ilsa')
  await spell(ilsa, 'Shield').tap()
  await send(ilsa).evaluate((control) => [control.click(), control.click()])
  await expect(sent(ilsa).getByRole('article')).toHaveCount(1)
  await button(card(gm), 'Decline').click()
  await expect(card(gm)).toBeHidden()

  // With no stream, only the reply could tell the phone that its proposal arrived.
  await spell(ilsa, 'Web').tap()
  await ilsa.route('**/view', (route) => route.abort())
  await ilsa.evaluate(() => {
    const real = fetch
    window.fetch = async (...request) => {
      const reply = await real(...request)
      if (request[0] !== 'propose') return reply
      window.fetch = real
      throw new TypeError('Lost on the way back')
    }
    dispatchEvent(new Event('offline'))
  })
  await send(ilsa).tap()
  await expect(ilsa.getByText('did not answer')).toBeVisible()
  await send(ilsa).tap()
  await expect(send(ilsa)).toBeHidden()
  await ilsa.unroute('**/view')
  await expect(sent(ilsa).getByText('Waiting for the GM')).toHaveCount(1)
})

test('odds that come late do not replace newer ones', async ({ seats }) => {
  await seats.open()
  const ilsa = await seats.phone('Ilsa')
  await spell(ilsa, 'Haste').tap()
  await expect(odds(ilsa)).toContainText('11 mana')
  const held = []
  await ilsa.route('**/odds', (route) => (held.push(route) > 1 ? route.continue() : undefined))
  await ilsa.getByLabel(/Extend/).check()
  await expect.poll(() => held.length).toBe(1)
  await ilsa.getByLabel(/Extend/).uncheck()
  await expect(odds(ilsa)).toContainText('11 mana')
  await Promise.all([ilsa.waitForEvent('requestfinished'), held[0].continue()])
  await ilsa.getByLabel('Your d20').fill('3')
  await expect(odds(ilsa)).toContainText('11 mana')
})

test('a revoked code says so and shows nothing, even on a phone that was away', async ({ seats }) => {
  const gm = await seats.open()
  const ilsa = await seats.phone('Ilsa')
  const tovan = await seats.phone('Tovan')
  await tovan.context().setOffline(true)
  await gm.getByText('6 seats open').click()
  for (const name of ['Ilsa', 'Tovan']) {
    await gm.getByRole('list', { name: 'Seats' }).getByText(name).click()
    await button(gm, `Revoke ${name}’s code`).click()
    await expect(gm.getByText(`${name}’s old code is revoked`).first()).toBeAttached()
  }
  await tovan.context().setOffline(false)
  for (const phone of [ilsa, tovan]) {
    await expect(phone.getByText('This code no longer works')).toBeVisible()
    await expect(phone.getByRole('meter')).toHaveCount(0)
  }
  expect((await ilsa.reload()).status()).toBe(403)
  await expect(ilsa.locator('body')).toHaveText('This code no longer works, so ask the GM for a new one.')
  expect(await ilsa.evaluate(() => innerWidth)).toBe(390)
})
