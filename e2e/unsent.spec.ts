import { aim, result, throwDie } from './casts'
import { expect, test } from './fixture'
import { atTable, button, dialog, dialogsClosed, expectPool, latest } from './table'

const GRIK = 'Grik: CR 3; hp 14'
const box = (page, label) => dialog(page).getByLabel(label, { exact: true })

test('a pasted stat block and its corrections outlast Escape, until the creature is kept', async ({
  app,
}) => {
  const page = await atTable(app)
  await page.keyboard.press('o')
  await button(page, 'Paste a stat block').click()
  await box(page, 'Stat block').fill(GRIK)
  await button(page, 'Check and keep').click()
  await box(page, 'Max HP').fill('20')
  await page.keyboard.press('Escape')
  await page.keyboard.press('Escape')
  await dialogsClosed(page)

  await button(page, 'Paste a stat block').click()
  await expect(box(page, 'Stat block')).toHaveValue(GRIK)
  await button(page, 'Check and keep').click()
  await expect(box(page, 'Max HP')).toHaveValue('20')
  await button(page, 'Save').click()
  await dialogsClosed(page)
  await button(page, 'Paste a stat block').click()
  await expect(box(page, 'Stat block')).toHaveValue('')
})

test('unsaved edits to a creature say that they are, and can be discarded', async ({ app }) => {
  const page = await atTable(app)
  await page.keyboard.press('o')
  await page.getByLabel('Find a creature').fill('Troll')
  await button(page, 'Edit').click()
  await box(page, 'Max HP').fill('99')
  await page.keyboard.press('Escape')
  await button(page, 'Edit').click()
  await expect(dialog(page)).toContainText('not saved yet')
  await button(page, 'Discard them').click()
  await expect(box(page, 'Max HP')).toHaveValue('63')
})

test('a slip under Defences is named, in the bestiary and on a sheet', async ({ app }) => {
  const page = await atTable(app)
  await button(page, 'Ilsa').click()
  await page.getByLabel('Defences').fill('resist fier 10; evasion')
  await page.keyboard.press('Tab')
  await expect(page.getByRole('main')).toContainText('read as: evasion. Nothing comes of “resist fier 10”.')
  await page.keyboard.press('o')
  await button(page, 'New creature').click()
  await box(page, 'Defences').fill('immune cold, posion')
  await expect(dialog(page)).toContainText('read as: immune to cold. Nothing comes of “posion”.')
})

test('a reload over a result spends nothing, and says so once', async ({ app }) => {
  const page = await atTable(app, ['add Ogre'])
  await aim(page, 'Ilsa', 'magic missile', ['Ogre'])
  await throwDie(page, '15')
  await expect(result(page)).toBeVisible()
  await page.reload()
  await expect(page.getByRole('alert')).toContainText('before the spell landed')
  await expectPool(page, 'Ilsa', 31)
  await page.reload()
  await expectPool(page, 'Ilsa', 31)
  await expect(page.getByRole('alert')).toHaveCount(0)

  await aim(page, 'Ilsa', 'magic missile', ['Ogre'])
  await throwDie(page, '15')
  await button(page, 'Land it').click()
  await dialogsClosed(page)
  await page.reload()
  await expect(latest(page)).toContainText('Magic Missile')
  await expect(page.getByRole('alert')).toHaveCount(0)
})

test('a note for a day is written when the clock is sent to its dawn', async ({ app }) => {
  const page = await atTable(app)
  await button(page, 'Calendar').click()
  await page.getByTitle('Day 3', { exact: true }).click()
  await page.keyboard.type('Market day')
  await button(page, 'Advance to its dawn').click()
  await expect(page.getByRole('timer')).toContainText('Day 3')
  await expect(page.getByTitle('Day 3', { exact: true })).toContainText('Market day')
})

test('a file that is dropped over a dialog leaves what was typed there', async ({ app }) => {
  const page = await atTable(app)
  await page.keyboard.press('w')
  await page.keyboard.type('The bridge is out')
  await page.evaluate(() => {
    const dataTransfer = new DataTransfer()
    dataTransfer.items.add(new File(['Name\nPip'], 'pip.csv'))
    dispatchEvent(new DragEvent('drop', { dataTransfer }))
  })
  await button(page, 'Import 1 character').click()
  await expect(page.getByLabel('The note')).toHaveValue('The bridge is out')
})
