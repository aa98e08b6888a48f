import { expect, test } from './fixture'
import { atTable, button, dialog, expectPool, latest, row, type } from './table'

const pick = async (page, label, name) => {
  await page.getByLabel(label).fill(name)
  await page.getByRole('option', { name, exact: true }).click()
}

test('a mage is made, collapses, recovers, lets study lapse, works a ritual and attunes an art', async ({
  app,
}) => {
  const page = await app.open()
  await page.getByRole('button', { name: 'New campaign' }).click()
  await dialog(page)
    .getByRole('button', { name: /^Fudge/ })
    .click()
  await button(page, 'Create').click()
  await button(page, 'Add a character…').click()
  await page.keyboard.type('Hale\n')
  await button(page, 'Hale').click()
  await pick(page, 'Buy a starting spell', 'Sleep')
  await expect(latest(page)).toContainText('bought for 100d')
  await page.getByLabel('More, in d').fill('1000')
  await button(page, 'Buy').click()
  await expect(row(page, 'Hale')).toContainText('1200d · 12 lb')

  await button(page, 'Cast: Hale').click()
  // Thaumatology +3 needs −1 or more, which is 66 throws in 81.
  await expect(dialog(page)).toContainText('81.5% works')
  await expect(dialog(page)).toContainText('Hale lacks the spontaneous aspect')
  await page.getByLabel('The 4dF for the cast').fill('++-0')
  await page.keyboard.press('Enter')
  await page.getByLabel('The 4dF for the endurance check').fill('-3')
  await page.keyboard.press('Enter')
  await expect(latest(page)).toContainText('degree 2')
  await expect(latest(page).getByRole('img', { name: 'Dice: ++−0' })).toBeVisible()
  await expect(row(page, 'Hale')).toContainText('Passed out · 15 min')
  await expectPool(page, 'Hale', 1, 'Endurance')
  await page
    .getByRole('list', { name: 'Coming up' })
    .getByRole('button', { name: /Hale comes round/ })
    .click()
  await expectPool(page, 'Hale', 2, 'Endurance')

  await type(page, '+30d')
  await expect(row(page, 'Hale')).toContainText('1 spell lapsed')
  await button(page, 'Cast: Hale').click()
  await expect(page.getByRole('radio', { name: /Ritual, book/ })).toBeChecked()
  await page.getByLabel('The 4dF for the cast').fill('0')
  await page.keyboard.press('Enter')
  await expect(page.getByRole('timer')).toContainText('08:25:00')
  await page.getByRole('button', { name: 'Study what is due' }).click()
  await button(page, '+1 hour').click()
  await expect(row(page, 'Hale')).not.toContainText('lapsed')

  await button(page, 'Attune to an art').click()
  await page.getByRole('menuitem', { name: 'Flame' }).click()
  await expect(page.getByRole('dialog').last()).toContainText('the Flame will serve only for rituals')
  await button(page, 'Attune').click()
  await expect(row(page, 'Hale')).toContainText('Attuning to the Flame · 70 days')
  await type(page, 'pass 70d')
  await expect(row(page, 'Hale')).toContainText('Forge, Flame')
  await expect(row(page, 'Hale')).toContainText('180d')
})

test('a Fudge table sees no mana, gems or d20s, and assigns arts in bulk', async ({ app }) => {
  const page = await atTable(app, ['fight'], 'fudge-party.csv')
  const foreign = /\bmana\b|\bgems?\b|adder|d20|\bHeavy\b/i
  await expect(page.locator('#app')).not.toContainText(foreign)
  for (const opener of ['Edric', 'Cast: Edric', 'Rest', 'Pass days']) {
    await button(page, opener).last().click()
    await expect(page.locator('body')).not.toContainText(foreign)
    await page.keyboard.press('Escape')
  }
  await button(page, 'Spells').click()
  await page.getByLabel('School').selectOption('Enchantment')
  await page.getByRole('button', { name: /^Assign \d+ spells/ }).click()
  await page.getByRole('menuitem', { name: 'Flame' }).click()
  await expect(button(page, 'Flame: the art of Charm Person')).toBeVisible()
})
