import { expect, test } from './fixture'
import { atTable, button, dialog, latest, row, type } from './table'

test('the GM rolls dice and a save, and takes each back', async ({ app }) => {
  const page = await atTable(app)
  await type(page, 'roll 3d1+2')
  await expect(latest(page)).toContainText('3d1+2 rolled 5.')
  await type(page, 'ilsa save fortitude 16 roll 13')
  await expect(latest(page)).toContainText('Ilsa makes a Fortitude save against DC 16.')
  await type(page, 'undo')
  await expect(page.getByRole('button', { name: /^Undo.*rolling 3d1\+2/ })).toBeVisible()
})

test('a torch gutters out after a rolled time', async ({ app }) => {
  const page = await atTable(app)
  await page.keyboard.press('e')
  await page.keyboard.type('Torch\t3d1 rounds\n')
  await expect(dialog(page)).toBeHidden()
  await expect(latest(page)).toContainText('3d1 rounds rolled 3 rounds.')
})

test('a new wizard is given a typical spellbook with one press', async ({ app }) => {
  const page = await atTable(app, ['Ilsa level up'])
  await button(row(page, 'Ilsa'), 'Ilsa').click()
  const book = page.getByRole('list', { name: /^Spellbook/ })
  await expect(book).not.toContainText('Dispel Magic')
  await button(page, 'Add typical spells').scrollIntoViewIfNeeded()
  await page.screenshot({ path: '/tmp/dice-shot.png' })
  await button(page, 'Add typical spells').click()
  await expect(book).toContainText('Dispel Magic')
  await expect(row(page, 'Ilsa')).not.toContainText('to pick')
  await expect(button(page, 'Add typical spells')).toBeHidden()
})
