import { expect, test } from './fixture'
import { atTable, button, dialog, dialogsClosed, latest, type } from './table'

const order = (page) => page.getByRole('region', { name: 'Initiative' })
const acting = (page) => order(page).locator('[aria-current]')
const IN_ORDER = ['all init 5', 'Ilsa init 20', 'Tovan init 15']

test('the turn buttons never move, whatever befalls the order', async ({ app }) => {
  const page = await atTable(app, [...IN_ORDER, 'rest after 1h', 'add Orc init 17 hp 5', 'fight'])
  const boxes = () =>
    Promise.all(['Next turn', 'Delay', 'Ready', 'End'].map((name) => button(order(page), name).boundingBox()))
  const first = await boxes()

  await button(page, 'Delay').click()
  await expect(button(page, 'After this turn')).toBeVisible()
  await type(page, 'effect Web 1r on Orc')
  expect(await boxes()).toEqual(first)

  // The delay and the web both lapse under a pointer that stays where it is.
  for (const name of ['Tovan', 'Wren', 'Oak', 'Brann', 'Sera', 'Ilsa', 'Orc']) {
    await page.mouse.click(first[0].x + 5, first[0].y + 5)
    await expect(acting(page)).toContainText(name)
    expect(await boxes()).toEqual(first)
  }
  await expect(order(page)).not.toContainText(/delaying|Web/)

  for (const line of ['add Wolf', 'oak damage 99', 'remove orc', 'abandon', 'add Rat x60', 'remove rats']) {
    await type(page, line)
    expect(await boxes(), line).toEqual(first)
  }
})

test('Ilsa acts before Tovan, and an ogre gets its hit points late and is marked down', async ({ app }) => {
  const page = await atTable(app, [...IN_ORDER, 'add Ogre init 1', 'fight', 'delay', 'ogre damage 7'])
  await button(page, 'Act first').click()
  await expect(acting(page)).toContainText('Ilsa')
  await button(page, 'Next turn').click()
  await expect(acting(page)).toContainText('Tovan')

  await order(page)
    .getByRole('button', { name: /^Ogre.*more$/ })
    .click()
  await page.getByLabel('Full hp').fill('30')
  await page.keyboard.press('Enter')
  await expect(dialog(page)).toContainText('Ogre, 23 hp')
  await button(page, 'Down').click()
  await expect(latest(page)).toContainText('Ogre drops')
})

test('unnamed encounters are all kept, and picking one keeps what was typed', async ({ app }) => {
  const page = await atTable(app, ['remove wren'])
  const foes = page.getByLabel('Foe, or an NPC’s name')
  const kept = page.getByRole('group', { name: 'Kept encounters' })
  const typed = () => foes.evaluateAll((boxes) => boxes.map(({ value }) => value))
  await button(page, 'Fight').click()
  await foes.first().fill('Goblin x5')
  await button(page, 'Keep for later').click()
  await expect(button(kept, 'Goblin')).toBeVisible()
  await foes.first().fill('Goblin x2')
  await foes.nth(1).fill('Ogre')
  await button(page, 'Keep for later').click()
  await expect(button(page, 'Goblin and Ogre')).toBeVisible()

  await foes.first().fill('Wolf')
  await button(page, 'Goblin and Ogre').click()
  await expect.poll(typed).toEqual(['Wolf', 'Goblin', 'Ogre', ''])
  await button(kept, 'Goblin').click()
  await expect.poll(typed).toEqual(['Wolf', 'Goblin', ''])
  await button(page, 'Roll and start').click()
  await expect(order(page).getByRole('listitem')).toHaveCount(5 + 1 + 5)
  await expect(order(page)).not.toContainText('Wren')
})

test('on a hidden turn, an effect is saved as its box shows', async ({ app }) => {
  const page = await atTable(app, [...IN_ORDER, 'add Imp init 30 hidden', 'fight'])
  const box = page.getByLabel('Hidden from the players', { exact: true }).and(page.getByRole('checkbox'))
  for (const [name, hidden] of [
    ['Gaze', true],
    ['Torch', false],
  ]) {
    await button(page, 'Effect').click()
    await expect(box).toBeChecked()
    await box.setChecked(hidden)
    await dialog(page).getByLabel('Name').fill(name)
    await dialog(page).getByLabel('Lasts').fill('1h')
    await button(page, 'Start').click()
    await dialogsClosed(page)
    await button(page, `Edit: ${name} ends`).click()
    await expect(box).toBeChecked({ checked: hidden })
    await page.keyboard.press('Escape')
    await dialogsClosed(page)
  }
})
