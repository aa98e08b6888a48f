import { expect, test } from './fixture'
import { atTable, button, latest, row, type } from './table'

const order = (page) => page.getByRole('region', { name: 'Initiative' })
const current = (page) => order(page).locator('[aria-current]')
const panel = (page) => page.getByRole('region', { name: 'Acting' })
const OGRE_THEN_TROLL = ['Brann set ac 10', 'all init 5', 'add Ogre init 30', 'add Troll init 20', 'fight']

/** Waits until the card that lies ready holds this. */
const expectReady = (page, text) => expect(page.locator('.beneath')).toContainText(text)

async function expectLit(page) {
  const boxes = () => Promise.all([order(page).locator('.light').boundingBox(), current(page).boundingBox()])
  const furthestApart = async () => {
    const [light, lit] = await boxes()
    return Math.max(...Object.keys(lit).map((side) => Math.abs(light[side] - lit[side])))
  }
  await expect.poll(furthestApart).toBeLessThan(1)
}

test('whoever is next comes up as they now stand, and nothing of them shows before', async ({ app }) => {
  const page = await atTable(app, OGRE_THEN_TROLL)
  await expectReady(page, '63 / 63')
  await type(page, 'troll damage 24 fire')
  await expectReady(page, '39 / 63')
  await expect(page.getByRole('heading', { name: 'Troll' })).toHaveCount(0)
  await page.keyboard.press('n')
  await expect(panel(page).getByRole('heading')).toHaveText('Troll')
  await expect(panel(page)).toContainText('39 / 63')
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(panel(page).getByRole('heading')).toHaveText('Ogre')
})

test('Enter does not deal the damage that waits on a card out of sight', async ({ app }) => {
  const page = await atTable(app, [...OGRE_THEN_TROLL, 'troll attack brann roll 15'])
  await expectReady(page, 'Deal')
  await page.keyboard.press('Enter')
  await type(page, 'note nothing yet')
  await expect(latest(page)).toContainText('nothing yet')
  await expect(row(page, 'Brann')).not.toContainText('/47')
  await order(page).getByText('Troll').click()
  await panel(page).getByRole('button', { name: /^Deal/ }).click()
  await expect(row(page, 'Brann')).toContainText('/47')
})

test('the keyboard keeps its place in the panel from turn to turn', async ({ app }) => {
  const page = await atTable(app, OGRE_THEN_TROLL)
  await expectReady(page, 'Troll')
  await button(panel(page), 'Damage').focus()
  await page.keyboard.press('n')
  await expect(panel(page).getByRole('heading')).toHaveText('Troll')
  await expect(button(panel(page), 'Damage')).toBeFocused()

  await button(panel(page), 'Figures').focus()
  await page.keyboard.press('n')
  await expect(panel(page)).toBeFocused()
  const first = await panel(page).getByRole('heading').textContent()
  await expectReady(page, 'hit points')
  await page.keyboard.press('n')
  await expect(panel(page).getByRole('heading')).not.toHaveText(first)
  await expect(panel(page)).toBeFocused()
})

test('the light stays on whoever acts as the order changes around them', async ({ app }) => {
  const page = await atTable(app, [...OGRE_THEN_TROLL, 'add Goblin x16 init 10'])
  await expectLit(page)
  await button(page, 'Delay').click()
  await expect(current(page)).toContainText('Troll')
  await expectLit(page)
  await type(page, 'add Wolf init 40')
  await expect(order(page)).toContainText('Wolf')
  await expectLit(page)
  for (const size of [
    { width: 1366, height: 1000 },
    { width: 700, height: 700 },
  ]) {
    await page.setViewportSize(size)
    await expectLit(page)
  }
  await page.reload()
  await expectLit(page)
})

test('a long order keeps whoever acts in sight, and seldom moves', async ({ app }) => {
  const page = await atTable(app, ['add Goblin x54', 'fight'])
  const rows = order(page).getByRole('listitem')
  const places = new Set()
  for (let turn = 1; turn <= 60; turn++) {
    await page.keyboard.press('n')
    await expect(rows.nth(turn % 60)).toHaveAttribute('aria-current', 'true')
    await expect(current(page)).toBeInViewport({ ratio: 0.9 })
    places.add((await rows.first().boundingBox()).y)
  }
  await expectLit(page)
  expect(places.size).toBeLessThanOrEqual(3)
})

test('Undo stays under the pointer, whatever it would undo', async ({ app }) => {
  const page = await atTable(app, ['+1h', 'Ilsa cast Mage Armor roll 17'])
  const before = await button(page, 'Undo').boundingBox()
  await button(page, 'Undo').click()
  await expect(button(page, 'Redo')).toBeEnabled()
  expect((await button(page, 'Undo').boundingBox()).x).toBe(before.x)
})
