import AxeBuilder from '@axe-core/playwright'
import { expect, test } from './fixture'
import { atTable, button, dialog, dialogsClosed, latest, type } from './table'

const EVENING = ['prepare The bridge with Troll', 'prepare Wolves with Wolf x2', 'to 22:00']

test('wolves come in the night, and the rest goes on without checks', async ({ app }) => {
  const page = await atTable(app, EVENING)
  await button(page, 'Rest').click()
  await expect(dialog(page).getByLabel('Chance')).toHaveCount(0)
  await dialog(page).getByLabel('Wandering checks').check()
  await expect(dialog(page)).toContainText('2 wandering checks: 19% that at least one hits')
  await dialog(page).getByLabel('Chance').fill('100')
  await dialog(page).getByLabel('Every', { exact: true }).fill('3')
  await button(dialog(page), 'Wolves').click()
  await button(dialog(page), 'Sleep').click()
  await dialogsClosed(page)

  await page.reload()
  const main = page.getByRole('main')
  await expect(main).toContainText('A wandering check hits at 01:00.')
  await button(main, 'Start Wolves').click()
  await expect(main).not.toContainText('A wandering check hits')
  await type(page, 'end')
  await button(main, 'Checks: 100% every 3 h').click()
  await main.getByLabel('Wandering checks').uncheck()
  await button(main, 'Resume').click()
  await expect(latest(page)).toContainText('The rest goes on for 5 h.')
})

test('an advance offers the last check again, and a hit can be met with any encounter', async ({ app }) => {
  const page = await atTable(app, [...EVENING, '+10m check 100% every 2h'])
  await button(page, 'To…').click()
  await button(dialog(page), 'dawn').click()
  await dialog(page).getByLabel('Wandering checks').check()
  await button(dialog(page), 'Advance').click()
  const main = page.getByRole('main')
  await expect(main).toContainText('The advance is interrupted, with 5 h 50 min left.')
  await button(main, 'Resume').click()
  await expect(main).toContainText('A wandering check hits at 02:10.')
  await main.getByLabel('What comes').selectOption('The bridge')
  await button(main, 'Checks: 100% every 2 h').click()
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])
  await button(main, 'Start The bridge').click()
  await expect(latest(page)).toContainText('Troll')
})

test('checks are added to an interrupted rest, and Enter resumes it', async ({ app }) => {
  const page = await atTable(app, [...EVENING, 'rest after 1h'])
  const main = page.getByRole('main')
  await button(main, 'Checks: none').press('Enter')
  await main.getByLabel('Wandering checks').press('Space')
  await main.getByLabel('Chance').fill('100')
  await page.keyboard.press('Enter')
  await expect(main).toContainText('A wandering check hits at 03:00.')
})

test('beside a timeline, the odds of a hit still lead to what a quiet pass would be', async ({ app }) => {
  const page = await atTable(app, ['ilsa copy fly'])
  await button(page, 'Pass days').click()
  await dialog(page).getByLabel('Wandering checks').check()
  await expect(dialog(page)).toContainText(/If all is quiet:\s*The party passes/)
})
