import { expect, test } from './fixture'
import { atTable, button, dialog, dialogsClosed, expectPool, latest } from './table'

const die = (page) => page.getByLabel('The d20 for the cast')
const on = (page) => page.getByLabel('Add someone').first()

async function startCast(app, caster, spell, lines = []) {
  const page = await atTable(app, lines)
  await button(page, `Cast: ${caster}`).click()
  await page.keyboard.type(`${spell}\n`)
  await expect(die(page)).toBeFocused()
  return page
}

test('a die typed straight after a target is the die', async ({ app }) => {
  const page = await startCast(app, 'Ilsa', 'haste', ['add Orc x2'])
  await on(page).click()
  await page.keyboard.type('wren\n')
  await page.keyboard.type('1\n')
  await page.getByLabel('The d20 for the save').fill('20')
  await page.keyboard.press('Enter')
  await expect(latest(page)).toContainText('1 + 11 against 16')
})

test('with a spell already chosen, a number is the die', async ({ app }) => {
  const page = await atTable(app, ['Ilsa cast Shield roll 9'])
  await button(page, 'Cast: Ilsa').click()
  await page.keyboard.type('3\n')
  await expect(latest(page)).toContainText(/Ilsa casts Shield.*3 \+ 11 against 10/s)

  await dialogsClosed(page)
  await button(page, 'Cast: Ilsa').click()
  await page.keyboard.type('level 3\n')
  await expect(die(page)).toBeFocused()
  await page.keyboard.type('9\n')
  await expect(latest(page)).toContainText('Ilsa casts a level 3 spell')
})

test('Enter in any other box leads to the die, and rolls nothing', async ({ app }) => {
  const page = await startCast(app, 'Ilsa', 'fireball')
  for (const box of [page.getByLabel('Bonus'), page.getByLabel('Casting time'), on(page)]) {
    await box.focus()
    await page.keyboard.press('Enter')
    await expect(die(page)).toBeFocused()
  }
  await page.getByLabel('Bonus').fill('+2')
  await page.keyboard.press('Enter')
  await page.keyboard.type('3\n')
  await expect(latest(page)).toContainText('3 + 13 against 16')
  await expectPool(page, 'Ilsa', 20)
})

test('a name left in the box is taken', async ({ app }) => {
  const page = await startCast(app, 'Tovan', 'restoration', ['Ilsa cast Fireball roll 4 save 17'])
  await on(page).click()
  await page.keyboard.type('ils')
  await page.keyboard.press('Tab')
  await expect(button(dialog(page), 'Ilsa')).toHaveAttribute('aria-pressed', 'true')
  await die(page).fill('20')
  await on(page).fill('oak, wren')
  await button(page, 'Use it').click()
  await expect(latest(page)).toContainText(/Restoration on Ilsa, Oak and Wren.*cured of 3 Con/s)
})

test('a name that is nobody’s is objected to, and nothing is cast', async ({ app }) => {
  const page = await startCast(app, 'Ilsa', 'haste')
  await on(page).click()
  await page.keyboard.type('gandor\n')
  await expect(dialog(page)).toContainText('There is no character called “gandor”')
  await die(page).fill('12')
  await page.keyboard.press('Enter')
  await expect(dialog(page).getByRole('alert')).toContainText('“gandor”')
  await expect(on(page)).toHaveValue('gandor')

  await on(page).fill('sera')
  await page.keyboard.press('Enter')
  await page.keyboard.press('Enter')
  await expect(die(page)).toHaveValue('12')
  await page.keyboard.press('Enter')
  await expect(latest(page)).toContainText(/Haste on Sera.*12 \+ 11/s)
})
