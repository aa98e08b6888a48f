import { expect, test } from './fixture'
import { atTable, button, expectPool } from './table'

test('a draft is plotted beside the rules in force, and adopted in one step', async ({ app }) => {
  const page = await atTable(app)
  await button(page, 'House rules').click()
  await button(page, 'Lab').click()
  const pool = page.getByRole('region', { name: 'The pool, under each reading' })
  await expect(pool.locator('.plot svg')).toBeVisible()
  await page.getByLabel('Draft: pool').selectOption('2 × the score')
  await button(pool, 'Figures').click()
  await expect(pool.getByRole('row').nth(5).getByRole('cell')).toHaveText(['5', '31', '59', '30', '59'])
  await button(page, 'Adopt the draft').click()
  await expect(pool).not.toContainText('the draft')
  await page.keyboard.press('Escape')
  await expectPool(page, 'Ilsa', 59)
})

test('the playtest report comes from the log, and exports with its plots', async ({ app }) => {
  const page = await atTable(app, ['Ilsa set name <i>', '+2h', '<i> cast Fireball roll 4 save 17', '+1h'])
  await button(page, 'House rules').click()
  await button(page, 'Lab').click()
  await button(page, 'How they have played').click()
  await expect(page.getByRole('row', { name: /^<i>/ }).getByRole('cell')).toHaveText([
    '<i>',
    '1',
    '1',
    '0.2',
    '3',
    '10',
  ])
  const report = await app.exported(() => button(page, 'Export as HTML').click())
  expect(report).toMatch(/Mana over time[^]*<svg[^]*<td>&lt;i&gt;<\/td>/)
  expect(report).not.toContain('<i>')
})
