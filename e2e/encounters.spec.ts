import AxeBuilder from '@axe-core/playwright'
import { expect, test } from './fixture'
import { atTable, button, dialog, dialogsClosed, type } from './table'

const view = (page) => page.getByRole('region', { name: 'Encounters' })
const order = (page) => page.getByRole('region', { name: 'Initiative' })
const line = (page, name) =>
  view(page).getByRole('list', { name: 'Foes' }).getByRole('listitem', { name, exact: true })
const card = (page, name) =>
  page.getByRole('list', { name: 'Prepared encounters' }).getByRole('listitem', { name, exact: true })
const adder = (page) => page.getByLabel('Add a foe or an NPC')
const challenge = (page) => page.getByRole('group', { name: 'Challenge' })
const PREPARED = ['prepare The bridge with Troll x2', 'prepare Wolves with Wolf x4']

async function atEncounters(app, ...setting) {
  const page = await atTable(app, ...setting)
  await page.keyboard.press('g')
  return page
}

test('a barrow is written days ahead, outlasts a reload, and starts with a click', async ({ app }) => {
  const page = await atEncounters(app, PREPARED)
  await button(page, 'New encounter').click()
  await expect(view(page).getByLabel('Name', { exact: true })).toBeFocused()
  await page.keyboard.type('The barrow')
  await adder(page).fill('wig x3')
  await button(view(page), 'Wight').click()
  await line(page, 'Wight').getByLabel('Number').fill('4')
  await line(page, 'Wight').getByLabel('Hidden').check()
  await expect(challenge(page)).toContainText('Encounter Level 7')

  await button(page, 'New NPC…').click()
  await dialog(page).getByLabel('Name').fill('Vex')
  await dialog(page).getByLabel('Class', { exact: true }).fill('Wizard 9')
  await page.keyboard.press('Enter')
  await expect(challenge(page)).toContainText('Encounter Level 10')
  await adder(page).fill('Cultist x2')
  await page.keyboard.press('Enter')
  await expect(challenge(page)).toContainText('Left out, with no rating: Cultist.')
  await line(page, 'Cultist').getByLabel('Hp each').fill('2d8+2')
  await page.getByLabel(/^Notes/).fill('Vex bargains at half hit points.')
  await adder(page).fill('gho')
  await expect(page.getByLabel(/^Notes/)).toHaveAttribute('data-saved')

  await page.reload()
  await expect(page.getByRole('timer')).toBeVisible()
  await page.keyboard.press('g')
  await expect(adder(page)).toHaveValue('gho')
  await expect(line(page, 'Cultist').getByLabel('Hp each')).toHaveValue('2d8+2')
  expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([])

  await button(card(page, 'The barrow'), 'Start The barrow').click()
  await expect(view(page)).toHaveCount(0)
  await expect(order(page).getByRole('listitem')).toHaveCount(6 + 4 + 1 + 2)
  await button(page, 'The encounter’s notes').click()
  await expect(dialog(page)).toContainText('Vex bargains')
  await page.keyboard.press('Escape')
  await dialogsClosed(page)

  await page.keyboard.press('g')
  await expect(card(page, 'The barrow')).toContainText('Run Day 1, 08:00')
  await type(page, 'fight wolves')
  await expect(view(page)).toHaveCount(0)
  await expect(order(page).getByRole('listitem')).toHaveCount(13 + 4)
})

async function tabTo(page, target) {
  for (let presses = 0; presses < 80; presses++) {
    if (await target.evaluate((element) => element === document.activeElement)) return
    await page.keyboard.press('Tab')
  }
  await expect(target).toBeFocused()
}

test('by keyboard alone, a slip is renamed and rated, and a new NPC goes with one undo', async ({ app }) => {
  const page = await atEncounters(app)
  await tabTo(page, button(page, 'New encounter'))
  await page.keyboard.press('Enter')
  await expect(view(page).getByLabel('Name', { exact: true })).toBeFocused()
  await page.keyboard.type('The shrine')
  await tabTo(page, adder(page))
  await page.keyboard.type('Cultst x2\n')
  await expect(line(page, 'Cultst')).toBeVisible()
  for (let presses = 0; presses < 9; presses++) await page.keyboard.press('Shift+Tab')
  await page.keyboard.type('Cultist\n')
  await expect(line(page, 'Cultist').getByLabel('Called')).toBeFocused()
  await tabTo(page, line(page, 'Cultist').getByLabel('CR'))
  await page.keyboard.type('3\n')
  await expect(challenge(page)).toContainText('Encounter Level 5')

  await tabTo(page, button(page, 'New NPC…'))
  await page.keyboard.press('Enter')
  await expect(dialog(page).getByLabel('Name')).toBeFocused()
  await page.keyboard.type('Vex')
  await page.keyboard.press('Tab')
  await page.keyboard.type('Wizard 9\n')
  await expect(line(page, 'Vex')).toBeVisible()
  await type(page, 'undo')
  await expect(view(page)).not.toContainText('Vex')
  await tabTo(page, button(card(page, 'The shrine'), 'Start The shrine'))
  await page.keyboard.press('Enter')
  await expect(order(page)).toContainText('Cultist 2')
})

test('the players call their own initiative', async ({ app }) => {
  const page = await atEncounters(app, PREPARED)
  await button(page, 'With the players’ rolls…').click()
  await expect(dialog(page).getByLabel('Ilsa')).toBeFocused()
  await page.keyboard.type('40\n')
  await expect(view(page)).toHaveCount(0)
  await expect(order(page).getByRole('listitem').first()).toContainText('Ilsa')
  await expect(order(page)).toContainText('Troll 2')
  await expect(button(page, 'The encounter’s notes')).toBeVisible()
})

test('a copy is cut down and deleted, and undo brings it back', async ({ app }) => {
  const page = await atEncounters(app, PREPARED)
  await button(view(page), 'Copy').click()
  await expect(view(page).getByLabel('Name', { exact: true })).toHaveValue('The bridge 2')
  await line(page, 'Troll').getByLabel('Number').fill('many')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('alert')).toContainText('The number of foes must be')
  await button(page, 'Remove Troll').click()
  await expect(card(page, 'The bridge 2')).toContainText('No foes yet')
  await button(view(page), 'Delete').click()
  await expect(card(page, 'The bridge 2')).toHaveCount(0)
  await type(page, 'undo')
  await expect(card(page, 'The bridge 2')).toBeVisible()
  await expect(card(page, 'The bridge')).toContainText('Troll ×2')
})

test('notes that are too long are refused, and stay in their box to be cut down', async ({ app }) => {
  const page = await atEncounters(app, PREPARED)
  const notes = page.getByLabel(/^Notes/)
  await notes.fill('a'.repeat(4001))
  await notes.blur()
  await expect(page.getByRole('alert')).toContainText('Notes hold at most 4000 characters.')
  await expect(notes).toHaveValue('a'.repeat(4001))
})

test('a Fudge table is shown no d20 figures', async ({ app }) => {
  const page = await atEncounters(app, PREPARED, 'fudge-party.csv')
  await expect(line(page, 'Troll')).toBeVisible()
  await expect(view(page)).not.toContainText(/\b(EL|CR|AC) \d|Encounter Level/)
})
