import { expect, test } from './fixture'
import { atTable, button, type } from './table'

const wholeLog = (page) => page.getByRole('region', { name: 'The whole log' })
const entries = (page) => wholeLog(page).getByRole('article')
const search = (page) => page.getByLabel('Search', { exact: true })

/** The words of the first entry that is wholly in sight, and how far down the list it stands. */
const placeIn = (list) =>
  list.evaluate((scroller) => {
    const { top } = scroller.getBoundingClientRect()
    const first = [...scroller.querySelectorAll('article')].find(
      (one) => one.getBoundingClientRect().top >= top,
    )
    return { words: first?.textContent, down: Math.round(first?.getBoundingClientRect().top - top) }
  })

async function scrollBackTo(list, words) {
  await expect(async () => {
    await list.evaluate((scroller) => scroller.scrollBy(0, 150))
    await expect(list.getByText(words)).toBeInViewport({ timeout: 100 })
  }).toPass({ intervals: [0] })
}

test('a search finds its words apart, and is still there after a look at the board', async ({ app }) => {
  const page = await atTable(app, ['Ilsa cast Fireball roll 9', 'Ilsa damage 2', 'note Ödo owes −5 gold'])
  await button(page, 'Log').click()
  await search(page).fill('odo -5')
  await expect(entries(page)).toHaveText([/Ödo owes/])
  await search(page).fill('fireball ilsa')
  await page.getByLabel('About').selectOption('Ilsa')
  await page.getByLabel('Kind').selectOption({ index: 1 })
  await expect(entries(page)).toHaveText([/Fireball/])

  await button(page, 'Spells').click()
  await button(page, 'Log').click()
  await expect(search(page)).toHaveValue('fireball ilsa')
  await expect(entries(page)).toHaveText([/Fireball/])
  await button(page, 'Show all').click()
  await expect(entries(page)).toHaveCount(4)
})

for (const words of ['', 'rumour']) {
  test(`the GM keeps their place in the log as play goes on, searching for “${words}”`, async ({ app }) => {
    const rumours = Array.from({ length: 90 }, (_, index) => `note Rumour ${index + 1}.`)
    const page = await atTable(app, rumours)
    await button(page, 'Log').click()
    await search(page).fill(words)
    if (words) await expect(button(page, 'Show all')).toBeVisible()
    await scrollBackTo(wholeLog(page), 'Rumour 30.')
    const place = await placeIn(wholeLog(page))

    await type(page, 'note Rumour of a dragon')
    await type(page, '+1h')
    await button(page, 'Undo').click()
    await expect(page.getByRole('timer')).toContainText('08:00:00')
    await expect.poll(() => placeIn(wholeLog(page))).toEqual(place)
    app.cli('do', app.file, 'note Rumour of a lich', '+2h')
    await expect(page.getByRole('timer')).toContainText('10:00:00')
    await expect(page.getByRole('region', { name: 'Log', exact: true })).toContainText('lich')
    await expect.poll(() => placeIn(wholeLog(page))).toEqual(place)

    await wholeLog(page).evaluate((scroller) => scroller.scrollTo(0, 0))
    await expect(entries(page).filter({ hasText: 'Rumour of' })).toHaveText([/lich/, /dragon/])
    await type(page, 'note Rumour of war')
    await expect(entries(page).first()).toContainText('war')
    await expect(entries(page).first()).toBeInViewport({ ratio: 1 })
  })
}

test('a filter on someone who is undone is dropped', async ({ app }) => {
  const page = await atTable(app)
  await button(page, 'Log').click()
  await page.getByLabel('About').selectOption('Ilsa')
  await expect(button(page, 'Show all')).toBeVisible()
  await button(page, 'Undo').click()
  await expect(button(page, 'Show all')).toHaveCount(0)
})
