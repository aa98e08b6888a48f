import { readFileSync, writeFileSync } from 'node:fs'
import { expect, test } from './fixture'
import { atTable, button, dialog, expectPool, latest, type } from './table'

test('the window follows the command line', async ({ app }) => {
  const page = await atTable(app)
  app.cli('do', app.file, 'Wren mana 9')
  await expectPool(page, 'Wren', 9)
  await expect(latest(page)).toContainText('Wren’s mana: 0 → 9')
  await button(page, 'Undo').click()
  await expectPool(page, 'Wren', 0)
})

test('a cast survives a kill, and losing contact is shown at once', async ({ app }) => {
  let page = await atTable(app)
  await type(page, 'ilsa fireball roll 9')
  await app.kill()
  // Under Electron the window goes down with main.
  if (!page.isClosed()) await expect(page.getByRole('alert')).toContainText('Contact with Manaboard is lost')
  page = await app.open()
  await expectPool(page, 'Ilsa', 20)
})

test('a backup is restored, and another mends a damaged file', async ({ app }) => {
  let page = await atTable(app, ['+1h'])
  await page.keyboard.press('ControlOrMeta+K')
  await page.keyboard.type('backups\n')
  await button(page, 'Back up now').click()
  await page.keyboard.press('Escape')
  await button(page, '+1 hour').click()
  await button(page, 'Menu').click()
  await page.getByRole('menuitem', { name: 'Backups' }).click()
  await button(
    dialog(page)
      .getByRole('row', { name: /Day 1, 09:00/ })
      .first(),
    'Restore',
  ).click()
  await expect(page.getByRole('timer')).toContainText('09:00:00')

  await app.quit()
  writeFileSync(app.file, readFileSync(app.file).subarray(0, 5000))
  page = await app.open()
  await expect(page.getByRole('alert')).toContainText('Campaign.manaboard is damaged')
  await page.getByRole('button', { name: /^Restore Day 1/ }).click()
  await expectPool(page, 'Ilsa', 31)
})

test('typing moves nothing, and undo in a box is the text’s own', async ({ app }) => {
  const page = await atTable(app, ['+1h'])
  await button(page, 'Ilsa').click()
  await page.getByLabel('Player').pressSequentially('Nun 2 rhd')
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(page.getByLabel('Player')).not.toHaveValue('Nun 2 rhd')
  await expect(page.getByRole('timer')).toContainText('09:00:00')
})

test('a saved field is the campaign’s to undo, and an open dialog writes back nothing stale', async ({
  app,
}) => {
  const page = await atTable(app, ['Ilsa mana 0'])
  await button(page, 'Ilsa').click()
  await page.getByLabel('Player').pressSequentially('Bob\n')
  await expect(latest(page)).toContainText('Player none → Bob')
  await page.keyboard.press('ControlOrMeta+Z')
  await expect(latest(page)).toContainText('undone')

  await button(page, 'More for Opal').click()
  await page.getByRole('menuitem', { name: 'Rename or edit' }).click()
  app.cli('do', app.file, 'Ilsa draw Opal')
  await dialog(page).getByLabel('Name').fill('Moonstone')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('listitem', { name: 'Moonstone' })).toContainText('0 / 6')
})
