import { expect, test } from './fixture'
import { holdRequests } from './requests'
import { atTable, button, dialog, dialogsClosed, expectPool, latest, row, type } from './table'

// The import is entry 1.
const BAD_CAST = ['ilsa cast fireball roll 4 save 17', 'brann damage 5', '+1h']

const panel = (page) => page.getByRole('region', { name: 'Log', exact: true })
const wholeLog = (page) => page.getByRole('region', { name: 'The whole log' })
const entry = (log, number) => log.getByRole('article').filter({ hasText: new RegExp(`^\\s*#${number} ·`) })
const sight = (page) => page.getByRole('region', { name: 'What would differ' })
const lineBox = (page) => page.getByLabel(/^What happened/)
const previewed = (page) => expect(dialog(page)).toContainText('One undo takes it all back')

async function use(log, tool, number) {
  await entry(log, number).hover()
  await button(log, `${tool}: #${number}`).click()
}

async function begin(page, line) {
  await dialogsClosed(page)
  await page.keyboard.press('ControlOrMeta+K')
  await page.keyboard.type(`${line}\n`)
}

async function commit(page) {
  await previewed(page)
  await page.keyboard.press('Enter')
  await dialogsClosed(page)
}

test('“Wait, I had Heroism up when I rolled that”, in the middle of a fight', async ({ app }) => {
  const fight = ['add Ogre init 5', 'Ilsa init 20', 'fight', 'ilsa save fortitude 14 roll 9']
  const page = await atTable(app, [...fight, 'next', 'brann damage 9'])
  await expect(entry(panel(page), 5)).toContainText('fails')
  await use(panel(page), 'Insert before', 5)
  await lineBox(page).fill('effect Heroism 50m on Ilsa +2 morale saves')
  await expect(sight(page)).toContainText('Heroism')
  await previewed(page)
  await commit(page)
  await expect(latest(page)).toContainText('corrects #5')
  await expect(panel(page)).not.toContainText('fails')
  await expect(row(page, 'Ilsa')).toContainText('Heroism')
})

test('a changed die is previewed, followed by a second window, undone and redone', async ({ app }) => {
  const page = await atTable(app, BAD_CAST)
  const other = await page.context().newPage()
  await other.goto(page.url())
  await use(panel(page), 'Change', 2)
  await expect(lineBox(page)).toHaveValue(/Ilsa cast Fireball.*roll 4/i)
  await expect(dialog(page).getByRole('region', { name: 'What the entry says' })).toContainText('Fireball')
  await lineBox(page).fill('ilsa cast fireball roll 14')
  await expect(
    sight(page)
      .getByRole('row', { name: /Ilsa Con/i })
      .first(),
  ).toBeVisible()
  await commit(page)
  for (const window of [page, other]) {
    await expect(latest(window)).toContainText('corrects #2')
    await expect(entry(panel(window), 2)).toHaveCount(0)
    await expect(row(window, 'Ilsa')).not.toContainText('Con')
    await expectPool(window, 'Ilsa', 25)
  }

  await page.keyboard.press('ControlOrMeta+Z')
  await expect(row(other, 'Ilsa')).toContainText('Con 11 (−3)')
  await expect(panel(other).getByRole('article')).toHaveText([/#5.*undone/, /#4/, /#3/, /#2/, /#1/])
  await page.keyboard.press('ControlOrMeta+Shift+Z')
  await expect(panel(other).getByRole('article')).toHaveText([/#5/, /#8/, /#7/, /#6/, /#1/])
})

test('a correction is corrected, and after a reload the log leads from old to new', async ({ app }) => {
  const page = await atTable(app, BAD_CAST)
  await begin(page, 'amend #2 ilsa cast fireball roll 14')
  await commit(page)
  await begin(page, 'strike #6')
  await commit(page)
  await expectPool(page, 'Ilsa', 31)
  await expect(row(page, 'Brann')).toContainText('42')

  await page.reload()
  await button(latest(page), 'corrects #6').click()
  await expect(wholeLog(page).locator('li:focus')).toContainText('#6 ·')
  await button(entry(wholeLog(page), 6), 'replayed, was #2').click()
  await expect(wholeLog(page).locator('li:focus del')).toContainText('Fireball')
  await expect(entry(wholeLog(page), 2)).toContainText('now #6')
})

test('Enter commits nothing that has not been shown', async ({ app }) => {
  const page = await atTable(app, BAD_CAST)
  await begin(page, 'amend #3 brann damage 1')
  await previewed(page)
  const release = await holdRequests(page)
  await page.keyboard.press('End')
  await page.keyboard.type('2\n')
  await expect(button(dialog(page), 'Change it')).toBeDisabled()
  await release()
  await expect(sight(page)).toContainText('Brann takes 12')
  await commit(page)
  await expect(panel(page).getByRole('article')).toHaveCount(5)
  await expect(row(page, 'Brann')).toContainText('35')
})

test('a die that the preview threw stays as the line is reworded, and is the one kept', async ({ app }) => {
  const page = await atTable(app, BAD_CAST)
  await begin(page, 'insert #3 roll 10d100')
  await previewed(page)
  const result = sight(page).locator('.line').first()
  const thrown = await result.innerText()
  await lineBox(page).fill('roll  10d100')
  await previewed(page)
  expect(await result.innerText()).toBe(thrown)
  await commit(page)
  expect(await entry(panel(page), 6).innerText()).toContain(thrown)
})

test('the correction stays on top of a long stretch of replayed play', async ({ app }) => {
  const page = await atTable(
    app,
    Array.from({ length: 70 }, (_, index) => `note Rumour ${index}`),
  )
  await begin(page, 'strike #2')
  await commit(page)
  await expect(latest(page)).toContainText('corrects #2')
  await button(latest(page), 'corrects #2').click()
  await expect(wholeLog(page).locator('li:focus del')).toContainText('Rumour 0')
})

test('the arrows walk the log, and only the entry in hand has tab stops', async ({ app }) => {
  const page = await atTable(app, BAD_CAST)
  await panel(page).focus()
  for (const key of ['ArrowDown', 'ArrowDown']) await page.keyboard.press(key)
  await expect(panel(page).locator('li:focus')).toContainText('#3 ·')
  await expect(panel(page).getByRole('button')).toHaveCount(4)
  for (const key of ['Tab', 'Tab', 'Enter']) await page.keyboard.press(key)
  await commit(page)
  await expect(row(page, 'Brann')).toContainText('47 hp')
})

test('play that is undone and then leaves Redo is named, and played again', async ({ app }) => {
  const page = await atTable(app, BAD_CAST)
  await use(panel(page), 'Undo to here', 2)
  await expect(page.getByRole('alert')).toContainText('Undid 2 acts')
  await type(page, 'oak damage 1')
  const lost = page.getByRole('region', { name: 'Taken out of Redo' })
  await expect(lost).toContainText('2 acts taken out of Redo')
  await entry(panel(page), 3).hover()
  await expect(button(page, 'Play again: #3')).toBeVisible()
  await button(lost, 'Play them again').click()
  await commit(page)
  await expect(page.getByRole('timer')).toContainText('09:00:00')
  await expect(row(page, 'Brann')).toContainText('42')

  await type(page, 'undo to #1')
  await expectPool(page, 'Ilsa', 31)
})

test('an entry that cannot be corrected says why, and the typed line is kept', async ({ app }) => {
  const page = await atTable(app, BAD_CAST)
  await begin(page, 'amend #99 brann damage 1')
  await expect(sight(page)).toContainText('#99')
  await page.keyboard.press('Enter')
  await expect(lineBox(page)).toHaveValue('brann damage 1')
})
