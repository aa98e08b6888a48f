import { expect, test } from './fixture'
import { atTable, button, dialog, expectPool, latest, row, type } from './table'

const order = (page) => page.getByRole('region', { name: 'Initiative' })
const acting = (page) => order(page).locator('[aria-current]')

test('an ambush in the night’s watch, through to morning, by keyboard alone', async ({ app }) => {
  const page = await atTable(app, ['to 22:00'])
  const { keyboard } = page
  await type(page, 'rest watch Brann, Ilsa until 03:00')
  await expect(page.getByText('The rest is interrupted, with 3 h left.')).toBeVisible()
  await type(page, 'all init 5')
  await type(page, 'ilsa init 20')

  await keyboard.press('f')
  await keyboard.type('Wolf x2')
  for (const text of ['', '9', '12']) {
    await keyboard.press('Tab')
    await keyboard.type(text)
  }
  await keyboard.press('Enter')
  await expect(acting(page)).toContainText('Ilsa')
  await expect(row(page, 'Ilsa')).toContainText('Heavy: in a fight')
  await expect(order(page).getByRole('listitem').filter({ hasText: 'Tovan' })).toContainText('asleep')

  await keyboard.press('c')
  await keyboard.type('haste\n')
  await expect(page.getByLabel('The d20 for the cast')).toBeFocused()
  await keyboard.type('10\n')
  await expect(row(page, 'Ilsa')).toContainText('Haste · 5 rounds')
  await keyboard.press('n')
  await expect(acting(page)).toContainText('Wolf 1')
  await type(page, 'tovan damage 4')
  await expect(row(page, 'Tovan')).toContainText('Heavy: in a fight')
  await type(page, 'wolf 2 damage 9')
  await keyboard.press('r')
  await expect(order(page)).toContainText('Round 2')
  await expect(row(page, 'Ilsa')).toContainText('Haste · 4 rounds')

  await keyboard.press('Shift+Z')
  await expect(dialog(page)).toContainText('End the fight first?')
  await keyboard.press('Enter')
  await expect(page.getByRole('timer')).toContainText('06:00:12')
  await expect(order(page)).toHaveCount(0)
  await expect(latest(page)).toContainText('Tovan heals 4 hp')
  await expectPool(page, 'Ilsa', 31)
})

test('a prepared encounter is fought with the mouse, and survives a crash', async ({ app }) => {
  let page = await atTable(app, ['all init 5', 'Oak init 30'])
  await button(page, 'Fight').click()
  await page.keyboard.type('Ogre')
  await page.getByLabel('Hp each').first().fill('30')
  await dialog(page).getByLabel('Initiative').first().fill('20')
  await page.getByLabel('The encounter’s name').fill('The bridge')
  await button(page, 'Keep for later').click()
  await button(page, 'The bridge').click()
  await button(page, 'Roll and start').click()

  await button(page, 'Delay').click()
  await order(page).getByRole('button', { name: /Ogre/ }).click()
  await page.keyboard.type('12\n')
  await expect(acting(page)).toContainText('18 hp')
  await button(page, 'Act now').click()
  await expect(acting(page)).toContainText('Oak')
  await button(page, 'Next turn').click()
  await expect(acting(page)).toContainText('Wren')

  await app.kill()
  page = await app.open()
  await expect(acting(page)).toContainText('Wren')
})

test('days pass under a calendar, and Coming up leads to an alarm', async ({ app }) => {
  const page = await atTable(app, ['alarm Market in 3d'])
  await button(page, 'Calendar').click()
  await button(page, 'Set the calendar and date').click()
  await button(page, 'Gregorian').click()
  await dialog(page).getByLabel('Day').fill('27')
  await dialog(page).getByLabel('Month').selectOption('February')
  await dialog(page).getByLabel('Year').fill('2024')
  await button(page, 'Set').click()
  await expect(page.getByRole('timer')).toContainText(/08:00:00.*27 February 2024/)

  await page.getByTitle('29 February 2024').click()
  await page.keyboard.type('Full moon\n')
  await expect(page.getByTitle('29 February 2024')).toContainText('Full moon')
  await button(page, 'Pass days').click()
  await expect(dialog(page)).toContainText('Wren is full')
  await page.keyboard.press('Enter')
  await page.getByRole('list', { name: 'Coming up' }).getByRole('button', { name: '1 March Market' }).click()
  await expect(page.getByRole('timer')).toContainText(/1 March 2024.*Friday/)
  await expect(latest(page)).toContainText('Alarm: Market')
})
