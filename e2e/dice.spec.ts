import { expect, test } from './fixture'
import { atTable, button, dialog, latest, row, type } from './table'

test('the GM rolls dice and a save, and takes each back', async ({ app }) => {
  const page = await atTable(app)
  await type(page, 'roll 3d1+2')
  await expect(latest(page)).toContainText('3d1+2 rolled 5.')
  await type(page, 'ilsa save fortitude 16 roll 13')
  await expect(latest(page)).toContainText('Ilsa makes a Fortitude save against DC 16.')
  await type(page, 'undo')
  await type(page, 'undo')
  await expect(page.getByRole('status').filter({ hasText: 'undone' })).toContainText(/rolling 3d1\+2/i)
})

test('a torch gutters out after a rolled time', async ({ app }) => {
  const page = await atTable(app)
  await page.keyboard.press('e')
  await dialog(page).getByLabel('Name', { exact: true }).fill('Torch')
  await dialog(page).getByLabel('Lasts').fill('3d1 rounds')
  await page.keyboard.press('Enter')
  await expect(dialog(page)).toBeHidden()
  await expect(latest(page)).toContainText('3d1 rounds rolled 3 rounds.')
})

test('a wizard’s book is filled with typical spells by one press', async ({ app }) => {
  const page = await atTable(app, ['Ilsa level up'])
  await button(row(page, 'Ilsa'), 'Ilsa').click()
  const book = page.getByRole('list', { name: /^Spellbook/ })
  await expect(book).not.toContainText('Dispel Magic')
  await button(page, 'Add typical spells').click()
  await expect(book).toContainText('Dispel Magic')
  await expect(row(page, 'Ilsa')).not.toContainText('to pick')
  await expect(button(page, 'Add typical spells')).toBeHidden()
})
