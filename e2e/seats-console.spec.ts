import { rmSync } from 'node:fs'
import { expect, test } from './fixture'
import { card, seated, showSeats } from './proposals'
import { watchRequests } from './requests'
import { atTable, button, dialog, dialogsClosed, expectPool, latest } from './table'

const keepOpen = (page) => page.getByLabel('Keep them open at launch')

test('an edited cast keeps its metamagic, its die and the targets that are left', async ({ app }) => {
  const page = await atTable(app, ['add Troll x2', 'all init 5', 'fight'])
  const [ilsa] = await seated(page, 'Ilsa')
  const targets = ['Troll 1', 'Troll 2']
  await ilsa({ kind: 'cast', spell: 'Magic Missile', options: ['Empower'], targets, die: '17' })
  expect(app.cli('do', app.file, 'remove Troll 1').stderr).toBe('')
  await expect(card(page)).toContainText('overtaken')
  await button(page, 'Edit').press('Enter')
  await expect(dialog(page).getByRole('button', { name: /^Empower/ })).toHaveAttribute('aria-pressed', 'true')
  await page.keyboard.press('Enter')
  await expect(page.getByLabel('The d20 for the cast')).toBeFocused()
  await expect(page.getByLabel('The d20 for the cast')).toHaveValue('17')
  await page.keyboard.press('Enter')
  await expect(dialog(page)).toHaveAccessibleName('Ilsa’s Magic Missile works')
  await page.keyboard.press('Enter')
  // Empowered, it is of the third level, which costs 11.
  await expectPool(page, 'Ilsa', 20)
  await expect(latest(page)).toContainText('Troll 2')
  await expect(card(page)).toBeHidden()
})

test('an edited Fudge cast keeps its way and its four faces', async ({ app }) => {
  const page = await atTable(app, [], 'fudge-party.csv')
  const [edric] = await seated(page, 'Edric')
  await edric({ kind: 'cast', spell: 'Web', options: ['As a ritual'], targets: [], die: '+++−' })
  await button(page, 'Edit').click()
  await expect(dialog(page)).toHaveAccessibleName('Edric casts Web')
  await expect(page.getByLabel('The 4dF for the cast')).toHaveValue('+++−')
  await expect(page.getByLabel('Leave it running')).toBeVisible()
  await page.getByLabel('The 4dF for the cast').press('Enter')
  await expect(card(page)).toBeHidden()
  await expect(latest(page)).toContainText(/Web.*ritual|ritual.*Web/s)
})

test('seats stay open across a restart only while the tick is set', async ({ app }) => {
  let page = await atTable(app)
  await showSeats(page)
  await keepOpen(page).check()
  await page.keyboard.press('Escape')
  await dialogsClosed(page)
  page = await app.open(app.file)
  await page.getByRole('button', { name: '6 seats open' }).click()
  await expect(keepOpen(page)).toBeChecked()
  const unanswered = await watchRequests(page)
  await keepOpen(page).uncheck()
  await expect.poll(unanswered).toBe(0)
  page = await app.open(app.file)
  await button(page, 'Menu').click()
  await page.getByRole('menuitem', { name: 'Seats' }).click()
  await expect(button(page, 'Open the seats')).toBeVisible()
  await expect(keepOpen(page)).not.toBeChecked()
})

test('the welcome page shows that the seats are open, and can close them', async ({ app }) => {
  let page = await atTable(app)
  await showSeats(page)
  await keepOpen(page).check()
  await page.keyboard.press('Escape')
  await dialogsClosed(page)
  await app.quit()
  rmSync(app.file)
  page = await app.open()
  await button(page, 'Seats open').click()
  await expect(dialog(page)).toContainText('Open a campaign')
  await button(page, 'Close the seats').click()
  await page.keyboard.press('Escape')
  await dialogsClosed(page)
  await expect(button(page, 'Seats open')).toBeHidden()
})
