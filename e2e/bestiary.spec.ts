import { expect, test } from './fixture'
import { atTable, button, dialog, dialogsClosed, latest } from './table'

const GRIK =
  'Grik, male goblin Rog3: CR 3; Small humanoid; HD 3d6+3; hp 14; Init +7; Spd 30 ft.; AC 17, touch 14, flat-footed 14; ' +
  'Atk +6 melee (1d4/19–20, short sword); AL NE; SV Fort +2, Ref +6, Will +1; Str 10, Dex 17, Con 12, Int 10, Wis 11, Cha 8.'

const box = (within, label) => within.getByLabel(label, { exact: true })
const entry = (page, name) => page.getByRole('region', { name, exact: true })
const listed = (page) => page.getByRole('listbox', { name: 'Creatures' }).getByRole('option')

async function atBestiary(app, lines) {
  const page = await atTable(app, lines)
  await page.keyboard.press('o')
  return page
}

test('the GM looks for undead of the right challenge, and prepares three', async ({ app }) => {
  const page = await atBestiary(app)
  await page.getByRole('combobox', { name: 'Type' }).selectOption('Undead')
  await page.getByRole('combobox', { name: 'CR from' }).selectOption({ label: '3' })
  await page.getByRole('combobox', { name: 'CR to' }).selectOption({ label: '3' })
  await expect(listed(page).filter({ hasNotText: 'CR 3' })).toHaveCount(0)
  await listed(page).filter({ hasText: 'Wight' }).click()
  await box(page, 'Number').fill('3')
  await button(page, 'Add to an encounter').click()
  await page.getByRole('menuitem', { name: 'A new encounter' }).click()
  await expect(latest(page)).toContainText('Wight')
  await button(page, 'Add to the fight').click()
  await expect(page.getByRole('region', { name: 'Initiative' })).toContainText('Wight 3')
})

test('a troll is toughened, copied, and put back as it was', async ({ app }) => {
  const page = await atBestiary(app)
  await box(page, 'Find a creature').fill('troll')
  await page.keyboard.press('ArrowDown')
  await expect(listed(page).nth(1)).toHaveAttribute('aria-selected', 'true')
  await page.keyboard.press('ArrowUp')
  await button(entry(page, 'Troll'), 'Edit').click()
  await box(dialog(page), 'Max HP').fill('80')
  await page.keyboard.press('Enter')
  await button(entry(page, 'Troll'), 'Copy').click()
  await box(dialog(page), 'Name').fill('Bridge Keeper')
  await page.keyboard.press('Enter')
  await expect(entry(page, 'Bridge Keeper')).toContainText('80 · 6d8+36')
  await box(page, 'Find a creature').fill('troll')
  await button(entry(page, 'Troll'), 'Revert').click()
  await expect(entry(page, 'Troll')).toContainText('63 · 6d8+36')
})

test('an adventure’s goblin is pasted, mended and kept', async ({ app }) => {
  const page = await atBestiary(app)
  await button(page, 'Paste a stat block').click()
  await box(dialog(page), 'Stat block').fill(GRIK)
  await expect(entry(page, 'What was read')).toContainText('Short sword +6 melee (1d4/19-20)')
  await button(page, 'Check and keep').click()
  await box(page, 'Max HP').fill('20')
  await button(page, 'Save').click()
  await dialogsClosed(page)
  await expect(entry(page, 'Grik')).toContainText(/20 · 3d6\+3.*male goblin Rog3/s)
  app.cli('do', app.file, 'add 2 griks')
  await expect(page.getByRole('region', { name: 'Initiative' })).toContainText(/Grik 2.*20/s)
})

test('a pasted troll is warned of, until its prose says what it cannot regenerate', async ({ app }) => {
  const block = 'Fen Troll\nHit Dice: 6d8+36 (63 hp)\nSpecial Qualities: Regeneration 5'
  const page = await atBestiary(app)
  await button(page, 'Paste a stat block').click()
  await box(dialog(page), 'Stat block').fill(block)
  await expect(entry(page, 'What was read')).toContainText('It will regenerate damage of every kind.')
  await box(dialog(page), 'Stat block').fill(`${block}\nRegeneration (Ex): Fire and acid deal normal damage.`)
  await expect(entry(page, 'What was read')).toContainText('Regeneration 5 (fire, acid)')
  await expect(entry(page, 'What was read')).not.toContainText('every kind')
})

test('a double click deletes one creature, and not the next as well', async ({ app }) => {
  const page = await atBestiary(app)
  for (const name of ['Aa', 'Aab']) {
    await button(page, 'New creature').click()
    await box(dialog(page), 'Name').fill(name)
    await button(page, 'Save').click()
    await dialogsClosed(page)
  }
  await button(page, 'Delete').dblclick({ delay: 200 })
  await expect(listed(page).filter({ hasText: 'yours' })).toHaveText([/^Aa\s*yours/])
})

test('a foe’s notes are kept when Escape closes its figures', async ({ app }) => {
  const page = await atTable(app, ['add Orc'])
  await page.getByRole('region', { name: 'Initiative' }).getByRole('button', { name: /Orc/ }).first().click()
  await button(page, 'Edit figures').click()
  await box(page, 'Notes').fill('Knows the password')
  await page.keyboard.press('Escape')
  await expect(page.locator('aside article').first()).toContainText('Knows the password')
})
