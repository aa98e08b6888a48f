import AxeBuilder from '@axe-core/playwright'
import { expect, test } from './fixture'
import { atTable, button, latest, row, type } from './table'

const panelOf = (page) => page.getByRole('region', { name: 'Acting' })
const TROLL = ['Brann set ac 19', 'all init 5', 'Ilsa init 30', 'add Troll init 20', 'fight']

test('a troll regenerates, claws Brann, and its damage is dealt once, even after a reload', async ({
  app,
}) => {
  const page = await atTable(app, [
    ...TROLL,
    'troll damage 24',
    'Brann set defences DR 2/magic',
    'troll sickened',
  ])
  const panel = panelOf(page)
  await page.keyboard.press('n')
  await expect(panel).toContainText('healed of 5 (regeneration · now 44 hp)')
  await expect(button(panel, 'Claw +7 · 1d6+4')).toBeVisible()
  await type(page, 'troll attack roll 15')
  await panel.getByRole('button', { name: /^Target/ }).click()
  await page.getByRole('menuitem', { name: 'Brann · AC 19' }).click()
  await expect(latest(page)).toContainText('Troll attacks Brann')
  await button(panel, 'Change').click()
  await button(page, 'Hit').click()
  await page.getByLabel('Damage', { exact: true }).fill('20')
  await button(page, 'Close').click()
  await expect(button(panel, 'Deal 18 to Brann')).toBeVisible()
  expect((await new AxeBuilder({ page }).include('[aria-label=Acting]').analyze()).violations).toEqual([])

  await page.reload()
  await panel.getByLabel('Less DR 2/magic').uncheck()
  await button(panel, 'Deal 20 to Brann').dblclick()
  await expect(row(page, 'Brann')).toContainText(/27/)
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(row(page, 'Brann')).not.toContainText(/27/)
  await expect(button(panel, 'Deal 20 to Brann')).toBeVisible()
})

test('damage that is typed while a critical hit is being taken back is kept', async ({ app }) => {
  const page = await atTable(app, [...TROLL, 'next', 'troll attack brann roll 15'])
  await button(panelOf(page), 'Change').click()
  await button(page, 'Critical').click()
  await expect(button(page, 'Critical')).toHaveAttribute('aria-pressed', 'true')
  await page.getByLabel('Damage', { exact: true }).fill('40')
  await button(page, 'Hit').dispatchEvent('click')
  await expect(button(page, 'Hit')).toHaveAttribute('aria-pressed', 'true')
  await button(page, 'Close').click()
  await expect(button(panelOf(page), 'Deal 40 to Brann')).toBeVisible()
})

test('an attack that is undone is not offered', async ({ app }) => {
  const page = await atTable(app, [...TROLL, 'next'])
  await type(page, 'troll full attack brann roll 15, 15, 2')
  const deal = panelOf(page).getByRole('button', { name: /^Deal/ })
  await expect(deal).toBeVisible()
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(deal).toBeHidden()
})

test('someone who is held is offered their save, in a panel as tall as a great wyrm’s', async ({ app }) => {
  const wyrm = 'Great Wyrm Red Dragon'
  const page = await atTable(app, [
    ...TROLL,
    `add ${wyrm} init 25`,
    'troll cast hold person on ilsa cl 5 dc 15 saved none',
    `${wyrm} shaken`,
  ])
  const panel = panelOf(page)
  const { height } = await panel.boundingBox()
  await button(panel, 'Roll Will 15 to end Hold Person').click()
  await expect(latest(page)).toContainText('Will')
  await page.keyboard.press('ControlOrMeta+Z')
  await button(panel, 'They made it').click()
  await expect(panel).not.toContainText('Paralyzed')
  await page.keyboard.press('n')
  await expect(panel).toContainText(wyrm)
  await type(page, 'full attack brann')
  await expect(panel.getByRole('group', { name: 'Rolled' })).toBeVisible()
  expect(await panel.evaluate((box) => [box.offsetHeight, box.scrollHeight <= box.clientHeight])).toEqual([
    Math.round(height),
    true,
  ])
})

test('a wight’s slam offers to drain a level', async ({ app }) => {
  const page = await atTable(app, [...TROLL, 'add Wight init 25', 'next', 'wight attack brann roll 20'])
  await button(panelOf(page), 'Drain a level').click()
  await expect(latest(page)).toContainText('Brann gains 1 negative level')
})

test('a Fudge mage’s panel has their spells, and no level or d20 save', async ({ app }) => {
  const page = await atTable(app, ['Edric init 40', 'add Troll init 1', 'fight'], 'fudge-party.csv')
  await expect(button(panelOf(page), 'Look up Fireball')).toBeVisible()
  await expect(panelOf(page)).not.toContainText(/Fort|mage 1/)
})
