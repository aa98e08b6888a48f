import { expect, test } from './fixture'
import { atTable, button, dialog, dialogsClosed, expectPool, latest, row, type } from './table'

const field = (page, label) => page.getByLabel(label, { exact: true })

async function enter(page, label, text) {
  await field(page, label).fill(text)
  await page.keyboard.press('Enter')
  await expect(field(page, label)).toHaveAttribute('data-saved')
}

test('a wizard is copied in from paper, in any order', async ({ app }) => {
  const page = await atTable(app)
  await page.keyboard.press('a')
  await field(page, 'Name').fill('Pip')
  await field(page, 'Class').fill('Wizard')
  await button(dialog(page), 'Add').click()
  await button(page, 'Pip').click()
  const marks = page.getByText('assumed', { exact: true })
  await expect(marks).toHaveCount(8)

  await enter(page, 'Max mana', '13')
  await expect(field(page, 'Mana adjustment')).toHaveValue('4')
  await enter(page, 'Int', '17')
  await enter(page, 'L1', '7')
  await expect(field(page, 'Mana adjustment')).toHaveValue('0')
  await expectPool(page, 'Pip', 13)

  await enter(page, 'Fortitude', '+3')
  await enter(page, 'Con', '14')
  await expect(marks).toHaveCount(5)
  await expect(field(page, 'Concentration')).toHaveValue('6')
  await expect(page.getByRole('region', { name: 'Changes on offer' })).toContainText('Fortitude 3 → 4')
  await button(page, 'Change them').click()
  await expect(field(page, 'Fortitude')).toHaveValue('4')
  await field(page, 'Ranks').selectText()
  await page.keyboard.type('4\n')
  await expect(marks).toHaveCount(4)

  await page.getByLabel('Pick a free spell').fill("tenser's")
  await page.getByRole('option', { name: 'Floating Disk' }).click()
  await expect(row(page, 'Pip')).toContainText('3 spells to pick')
  await button(page, 'Remove Floating Disk').click()
  await expect(row(page, 'Pip')).toContainText('4 spells to pick')
  await button(page, 'Dismiss: the book is complete').click()
  await expect(row(page, 'Pip')).not.toContainText('to pick')
})

test('two spells rubbed out before either is answered both stay out', async ({ app }) => {
  const page = await atTable(app)
  await button(page, 'Ilsa').click()
  const book = page.getByRole('list', { name: /^Spellbook/ })
  // Both clicks fall in one turn of the page, so no reply can come between them.
  await book.evaluate((list) => {
    for (const spell of ['Web', 'Haste']) list.querySelector(`[aria-label="Remove ${spell}"]`).click()
  })
  await expect(book).not.toContainText('Haste')
  await expect(book).not.toContainText('Web')
})

test('a draft that renames a class and changes a feat outlasts a reload, and stays with its campaign', async ({
  app,
}) => {
  const page = await atTable(app)
  const draft = page.getByRole('region', { name: 'The draft' })
  await button(page, 'House rules').click()
  await page.getByLabel('Add or change a feat').fill('Extend Spell')
  await page.getByLabel('Extra levels').fill('2')
  await button(page, 'Add').click()
  await button(page, 'Wizard').click()
  await field(page, 'Name').fill('Magus')
  await button(page, 'Put in the draft').click()
  await expect(draft).toBeVisible()

  await page.reload()
  await button(page, 'House rules').click()
  await expect(page.getByRole('list', { name: 'Metamagic feats' }).getByText(/Extend/)).toHaveText(
    'Extend +2',
  )
  await button(page, 'Adopt the draft').click()
  await expect(draft).toHaveCount(0)
  await button(page, 'Party').click()
  await expect(row(page, 'Ilsa')).toContainText('Magus 5')
  await expectPool(page, 'Ilsa', 31)

  await button(page, 'House rules').click()
  await page.getByRole('radio', { name: /2 × the score/ }).check()
  await page.keyboard.press('ControlOrMeta+O')
  await dialog(page).getByRole('button', { name: /Mana/ }).first().click()
  await dialogsClosed(page)
  await button(page, 'House rules').click()
  await expect(page.getByRole('radio', { name: /2 × the modifier/ })).toBeChecked()
  await page.keyboard.press('ControlOrMeta+O')
  await dialog(page)
    .getByRole('button', { name: /^Campaign/ })
    .first()
    .click()
  await dialogsClosed(page)
  await button(page, 'House rules').click()
  await expect(draft).toContainText('Ilsa 31 → 59')
})

test('a spell of one’s own is given a duration and a new name', async ({ app }) => {
  const page = await atTable(app, ["Ilsa set spells Ilsa's Fireball"])
  await button(page, 'Spells').click()
  await page.getByLabel('Find a spell').fill("Melf's Acid Arrow")
  await expect(page.getByRole('rowheader')).toHaveText(['Acid Arrow'])
  await button(page, "Ilsa's Fireball").click()
  await field(dialog(page), 'Wizard').fill('2')
  await field(page, 'Duration').fill('1 min./level')
  await expect(dialog(page)).toContainText('At caster level 5, it runs for 5 min.')
  await button(page, 'Save').click()
  await dialogsClosed(page)
  await page.getByLabel('Find a spell').fill('ilsa')
  await button(page.getByRole('table'), "Ilsa's Fireball").click()
  await field(page, 'Name').fill('Slow Burn')
  await button(page, 'Save').click()
  await type(page, 'ilsa cast slow burn roll 10')
  await expect(latest(page)).toContainText('Ilsa casts Slow Burn')
})

test('a Fudge table is shown no d20 lists, saves or classes', async ({ app }) => {
  const page = await atTable(app, [], 'fudge-party.csv')
  const d20 = /d20|Cleric|Druid|Domain|Reflex|Fortitude|Mana\b/
  await page.keyboard.press('a')
  await expect(dialog(page)).not.toContainText(d20)
  await button(page, 'Another system').click()
  await expect(dialog(page)).toContainText('Mana (d20)')
  await page.keyboard.press('Escape')
  await button(page, 'House rules').click()
  await expect(page.getByRole('main')).not.toContainText(d20)
  await button(page, 'Spells').click()
  await page.getByLabel('Find a spell').fill('fire')
  await expect(page.getByRole('main')).not.toContainText(d20)
  await button(page, 'Fireball').click()
  await expect(field(dialog(page), 'Level')).toHaveValue('3')
  await expect(dialog(page)).not.toContainText(d20)
  await page.keyboard.press('Escape')
  await button(page, 'Party').click()
  await button(page, 'Maud').click()
})
