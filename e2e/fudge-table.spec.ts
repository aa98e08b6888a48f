import { aim, expectLeft, mark, result, throwDie } from './casts'
import { expect, test } from './fixture'
import { card, seated } from './proposals'
import { atTable, button, dialog, dialogsClosed, expectPool, latest, row, type } from './table'

const atFudgeTable = (app, lines = []) => atTable(app, lines, 'fudge-party.csv')
const box = (page, label) => dialog(page).getByLabel(label, { exact: true })

test('a Fireball from a phone stops at its result, for the GM to give the damage and the saves', async ({
  app,
}) => {
  const page = await atFudgeTable(app, ['add Thug x2 hp 9', 'fight'])
  const [edric] = await seated(page, 'Edric')
  await edric({ kind: 'cast', spell: 'Fireball', targets: ['Thug 1', 'Thug 2'], die: '++0-' })
  await expect(card(page).getByText('Take rolls the endurance check.')).toBeInViewport({ ratio: 1 })
  await card(page).getByRole('button', { name: /^Take/ }).click()
  await expect(result(page)).toContainText('degree 1')
  await button(page, 'Cancel').click()
  await expectPool(page, 'Edric', 2, 'Endurance')

  await card(page).getByRole('button', { name: 'Real die' }).click()
  await page.getByLabel('The 4dF for the endurance check').fill('-3')
  await page.keyboard.press('Enter')
  await expect(result(page)).toContainText('Edric passes out.')
  await box(page, 'Amount').fill('6')
  await mark(page, 'Thug 2', 'Saved')
  await button(page, 'Land it').click()
  await expectLeft(page, { 'Thug 1': 3, 'Thug 2': 6 })
  await expect(card(page)).toBeHidden()
})

test('the notice of a ritual tells its degree, and that its mage passed out', async ({ app }) => {
  const page = await atFudgeTable(app, ['add Thug', 'Edric set thaumatology 7'])
  await aim(page, 'Edric', 'sleep', ['Thug'])
  await page.getByRole('radio', { name: /Ritual, book/ }).check()
  await throwDie(page, '-4')
  await page.getByLabel('The 4dF for the endurance check').fill('-3')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toContainText(
    'Edric casts Sleep on Thug: degree 1. Edric passes out.',
  )
})

test('no sheet at a Fudge table offers d20 figures, until someone has one', async ({ app }) => {
  const page = await atFudgeTable(app)
  await button(page, 'Add a character').click()
  await box(page, 'Name').fill('Hob')
  await box(page, 'Class').fill('Warrior')
  await button(page, 'Add').click()
  for (const name of ['Edric', 'Hob']) {
    await button(page, 'Party').click()
    await button(page, name).click()
    await expect(page.getByRole('main')).toContainText('Harm and healing')
    await expect(page.getByRole('main')).not.toContainText(/Negative levels|drain|Flat-footed/i)
  }
  await type(page, 'Hob set ac 15')
  await expect(page.getByLabel('AC', { exact: true })).toHaveValue('15')
})

test('a mage who can count on no spell is still shown the risk of trying', async ({ app }) => {
  const page = await atFudgeTable(app, ['Edric set thaumatology 0'])
  // 80 throws in 81 tire, and 5 in 81 fail the check.
  await expect(row(page, 'Edric')).toContainText('nothing likely · 6.1% to pass out')
})

test('an art says what it holds, and the spells are narrowed to it', async ({ app }) => {
  const page = await atFudgeTable(app, ['assign Sleep to Skull'])
  await button(page, 'Edric').click()
  await button(page, 'Attune to an art').click()
  await expect(page.getByRole('menuitem', { name: 'Skull' })).toContainText('mostly Necromancy')
  await page.keyboard.press('Escape')
  await button(page, 'Spells').click()
  await page.getByRole('combobox', { name: 'Art' }).selectOption('Skull')
  await expect(button(page, 'Acid Arrow')).toBeHidden()
  await expect(button(page, 'Sleep')).toBeVisible()
})

test('a half-written spell outlasts Escape and a reload, until it is saved', async ({ app }) => {
  const page = await atFudgeTable(app)
  await button(page, 'Spells').click()
  await button(page, 'New spell').click()
  await page.keyboard.type('Ember Ward')
  await box(page, 'Level').fill('2')
  await box(page, 'Outcomes, one to a line').fill('damage 1 fire half')
  await page.keyboard.press('Escape')
  await page.reload()
  await button(page, 'Spells').click()
  await button(page, 'New spell').click()
  await expect(box(page, 'Level')).toHaveValue('2')
  await box(page, 'A victim may save').check()
  await button(page, 'Save').click()
  await expect(latest(page)).toContainText('Ember Ward is added')
  await dialogsClosed(page)
  await button(page, 'New spell').click()
  await expect(box(page, 'Name')).toHaveValue('')
})

test('a half-written calendar and a note for a day outlast Escape', async ({ app }) => {
  const page = await atFudgeTable(app)
  await button(page, 'Calendar').click()
  await button(page, 'Set the calendar and date').click()
  await button(page, 'Your own').click()
  await button(page, 'Add after January').click()
  await page.keyboard.type('Thaw')
  await page.keyboard.press('Escape')
  await page.getByTitle('Day 3', { exact: true }).click()
  await page.keyboard.type('Market')
  await page.keyboard.press('Escape')
  await type(page, '+1d')

  await page.getByTitle('Day 3', { exact: true }).click()
  await expect(box(page, 'A note for this day')).toHaveValue('Market')
  await page.keyboard.press('Escape')
  await button(page, 'Set the calendar and date').click()
  await expect(box(page, 'Name of month 2')).toHaveValue('Thaw')
})

test('the calendar shows the day on which a task ends', async ({ app }) => {
  const page = await atFudgeTable(app, ['Edric scribe Haste'])
  await button(page, 'Calendar').click()
  const day = page.getByTitle('Day 4', { exact: true })
  await expect(day).toContainText('Edric finishes scribing Haste')
  await day.click()
  await expect(dialog(page)).toContainText('08:00 Edric finishes scribing Haste')
})

test('when a spell is taken out of the book by keyboard, Tab goes on from the book', async ({ app }) => {
  const page = await atFudgeTable(app)
  await button(page, 'Edric').click()
  await button(page, 'Remove Sleep').press('Enter')
  await expect(page.locator(':focus').getByRole('heading')).toHaveText(['The book'])
})

test('a plain foe at a Fudge table is not asked for a d20 attack', async ({ app }) => {
  const page = await atFudgeTable(app, ['add Thug hp 5 init 30', 'fight'])
  await expect(page.getByRole('main')).toContainText('5 / 5')
  await expect(page.getByRole('main')).not.toContainText('No attack is known')
})
