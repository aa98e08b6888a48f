import { expect, test } from './fixture'
import { atTable, button, dialog, dialogsClosed, latest, row, type } from './table'

test('Ilsa takes three sittings over a diamond, and copies a spell after them', async ({ app }) => {
  const page = await atTable(app, ['Ilsa gem Diamond 300gp'])
  await page.keyboard.press('ControlOrMeta+K')
  await page.getByLabel('Quick entry').fill('Ilsa store Diamond')
  await expect(dialog(page)).toContainText('Only 12 points fit')
  await page.keyboard.press('Enter')
  await expect(button(page, 'Store 12')).toBeFocused()
  await button(page, 'Store 30 in 3 sittings').click()
  await dialogsClosed(page)
  await expect(latest(page)).toContainText('queues 4 tasks')

  await type(page, 'ilsa then copy fly roll 15')
  await type(page, '+25h')
  await expect(row(page, 'Ilsa')).toContainText(/resting between sittings/i)
  await type(page, 'pass 8d')
  await expect(row(page, 'Ilsa')).toContainText('Diamond 30')
})
