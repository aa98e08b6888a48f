import { expect, test } from './fixture'
import { atTable, button, dialog, dialogsClosed, expectPool, latest, row, type } from './table'

async function typeLine(page, line) {
  await page.keyboard.press('ControlOrMeta+K')
  await page.getByLabel('Quick entry').fill(line)
}

test('Ilsa is offered the 12 points that fit, and warned before her cast breaks the sitting', async ({
  app,
}) => {
  const page = await atTable(app, ['Ilsa drop Ruby', 'Ilsa gem Pearl 200gp'])
  await page.keyboard.press('i')
  await button(page.getByRole('listitem', { name: 'Pearl' }), 'Store').click()
  await expect(page.getByLabel('Points')).toHaveValue('12')
  await expect(dialog(page)).toContainText('Only 12 points fit')
  await page.keyboard.press('Escape')
  await dialogsClosed(page)

  await typeLine(page, 'Ilsa store Pearl 20')
  await expect(dialog(page)).toContainText('Only 12 points fit')
  await page.keyboard.press('Enter')
  await expect(button(page, 'Store 12')).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(latest(page)).toContainText('12 mana')
  await dialogsClosed(page)

  await typeLine(page, 'Ilsa cast Fireball roll 4')
  await page.keyboard.press('Enter')
  await expect(button(page, 'Break it, and go on')).toBeFocused()
  await page.keyboard.press('Enter')
  await expect(page.getByLabel('The d20 for the save')).toBeFocused()
  await page.keyboard.type('18')
  await page.keyboard.press('Enter')
  await expect(latest(page)).toContainText('4 + 11 against 16 · save 18 + 3 against 21')
  await dialogsClosed(page)
  await page.keyboard.press('Escape')
  await expectPool(page, 'Ilsa', 20)
})

test('the duke cuts three weeks short, and Edric still carries his wound', async ({ app }) => {
  const page = await atTable(
    app,
    ['Edric damage 12', 'alarm The duke arrives in 9d', 'pass 3w'],
    'fudge-party.csv',
  )
  await expect(page.getByText('interrupted by “The duke arrives”, with 12 days left.')).toBeVisible()
  await expect(latest(page)).toContainText('The party passes 9 days.')
  await row(page, 'Edric').getByText('took 3').click()
  await dialog(page).getByLabel('Amount').fill('3')
  await button(dialog(page), 'Heal').click()
  await expect(row(page, 'Edric')).not.toContainText('took')
})

test('the open report follows a cast and its undoing', async ({ app }) => {
  const page = await atTable(app, ['Edric cast Sleep roll 0 save 0', 'rest'], 'fudge-party.csv')
  await button(page, 'House rules').click()
  await button(page, 'Lab').click()
  await button(page, 'How they have played').click()
  const casts = page
    .getByRole('row', { name: /^Edric/ })
    .getByRole('cell')
    .nth(1)
  await expect(casts).toHaveText('1')
  await type(page, 'Edric cast Web roll 0 save 0')
  await expect(casts).toHaveText('2')
  await type(page, 'undo')
  await expect(casts).toHaveText('1')
})
