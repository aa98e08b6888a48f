import { expect, test } from './fixture'
import { atTable, button, dialog, dialogsClosed, expectPool, row, type } from './table'

test('Ilsa stays at the inn, and Brann sits up while the others rest', async ({ app }) => {
  const page = await atTable(app, ['all mana 0'])
  await button(row(page, 'Ilsa'), 'Ilsa').click()
  await button(page, 'Send away').click()
  await expect(button(page, 'Bring back')).toBeVisible()
  await page.keyboard.press('Escape')
  await expect(row(page, 'Ilsa')).toContainText('Away')

  await page.getByRole('button', { name: /^Rest/ }).click()
  await expect(dialog(page).getByRole('checkbox', { name: 'Ilsa' })).toHaveCount(0)
  await dialog(page).getByRole('checkbox', { name: 'Brann' }).uncheck()
  await page.getByLabel('Interrupt at, or after').fill('1h')
  await expect(dialog(page)).toContainText(/Tovan, Wren.* rest for 1\sh/)
  await button(dialog(page), 'Sleep').click()
  await dialogsClosed(page)
  await expect(page.getByText(/The rest for Tovan, Wren.* is interrupted, with/)).toBeVisible()
  await expectPool(page, 'Ilsa', 5)
  await expectPool(page, 'Tovan', 10)

  await type(page, 'ilsa back')
  await expect(row(page, 'Ilsa')).not.toContainText('Away')
})
