import { expect, test } from './fixture'
import { atTable, button, dialog, dialogsClosed, latest, row } from './table'

const box = (within, label) => within.getByLabel(label, { exact: true })
const order = (page, name) =>
  page.getByRole('region', { name: 'Initiative' }).getByRole('listitem').filter({ hasText: name })

async function write(within, label, text) {
  await box(within, label).fill(text)
  await box(within, label).press('Tab')
}

test('an effect is still saved after a foe that it was on has left', async ({ app }) => {
  const page = await atTable(app, ['add Ogre x2', 'effect Bane 5m on Ogre 1, Ogre 2 -1 attack'])
  await page.getByRole('button', { name: /^Edit: Bane/ }).click()
  await box(dialog(page), 'Name').fill('Doom')
  expect(app.cli('do', app.file, 'remove Ogre 1').stderr).toBe('')
  await expect(button(dialog(page), 'Remove Ogre 1')).toHaveCount(0)
  await button(dialog(page), 'Save').click()
  await dialogsClosed(page)
  await expect(latest(page)).toContainText('Doom is edited')
})

test('a troll is restored, its hit points are forgotten, and it leaves under its dialog', async ({ app }) => {
  const page = await atTable(app, ['add Troll x2', 'fight', 'Troll 1 damage 4 con', 'Troll 1 drain 1 level'])
  await order(page, 'Troll 1').getByRole('button', { name: /more$/ }).click()
  await button(dialog(page), 'Restore scores and levels').dblclick()
  await expect(order(page, 'Troll 1')).toContainText('63 hp')
  await order(page, 'Troll 1').getByRole('button', { name: /more$/ }).click()
  await write(dialog(page), 'Full hp', '')
  await expect(dialog(page).getByRole('heading').first()).toHaveText('Troll 1')
  await button(dialog(page), 'Edit figures').click()
  expect(app.cli('do', app.file, 'remove Troll 1').stderr).toBe('')
  await expect(dialog(page)).toContainText('Gone from the fight')
  await page.keyboard.press('Escape')
  await page.keyboard.press('Escape')
  await dialogsClosed(page)
})

test('a headband that is renamed +4 gives +4', async ({ app }) => {
  const page = await atTable(app, ['Ilsa wear Headband of Intellect +2'])
  await button(page, 'Inventory').click()
  await button(page, 'More for Headband of Intellect +2').click()
  await page.getByRole('menuitem', { name: 'Rename or edit…' }).click()
  await box(dialog(page), 'Name').fill('Headband of Intellect +4')
  await expect(dialog(page)).toContainText('By its new name, it will give +4 enhancement int.')
  await page.keyboard.press('Enter')
  await expect(latest(page)).toContainText('+4 enhancement int')
  await page.reload()
  await button(page, 'Party').click()
  await expect(row(page, 'Ilsa')).toContainText('31 / 35')
})

test('a Loremaster who takes up wizardry is offered her levels', async ({ app }) => {
  const page = await atTable(app, ['Brann set class Fighter 5 / Loremaster 2', 'Brann level up Wizard'])
  await button(page, 'Brann').click()
  await expect(page.getByText('caster level 1')).toBeVisible()
  await button(page, 'Count them').dblclick()
  await expect(page.getByText('caster level 3')).toBeVisible()
  await expect(button(page, 'Count them')).toHaveCount(0)
})
