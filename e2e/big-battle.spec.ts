import { expect, test } from './fixture'
import { seated } from './proposals'
import { atTable, button, dialog, latest, row } from './table'

const ARMY = ['add Ogre x19', 'add Adult Red Dragon init 40', 'fight']

test('a dragon among twenty foes has the party in sight for its breath, which is told at a glance', async ({
  app,
}) => {
  const party = ['Ilsa', 'Brann', 'Wren']
  const page = await atTable(app, [
    ...party.flatMap((who) => [`${who} set max hp 90`, `${who} set reflex 0`]),
    ...ARMY,
  ])
  await page.getByRole('button', { name: /^Breath ·/ }).click()
  for (const who of party) await expect(button(dialog(page), who)).toBeInViewport({ ratio: 1 })
  await page
    .locator('[aria-label=Initiative] li')
    .filter({ hasText: 'Ilsa' })
    .locator('button')
    .first()
    .click()
  for (const who of ['Brann', 'Wren']) await button(dialog(page), who).click()
  await dialog(page).getByLabel('Damage').fill('10')
  await button(dialog(page), 'Breathe').click()
  for (const who of party)
    await expect(latest(page)).toContainText(
      new RegExp(`${who} (does not save, takes 10, 80|saves, takes \\d, \\d+) hp left`),
    )
})

test('the blows of a full attack are told as one sum', async ({ app }) => {
  const page = await atTable(app, [
    ...['Brann set max hp 300', 'Brann set ac 10', ...ARMY],
    ...['dragon full attack Brann roll 9, 9, 9, 9, 9, 9', 'dragon deal'],
  ])
  const told = /Brann takes (\d+), (\d+) hp left/
  await expect(latest(page)).toContainText(told)
  const [, taken, left] = told.exec(await latest(page).innerText())
  expect(Number(taken) + Number(left)).toBe(300)
})

test('a morning’s buffs hide neither what is safe to cast nor what is about to end', async ({ app }) => {
  const boons = ['Blessing of the shrine', 'Mark of the king', 'Ward against the cold']
  const page = await atTable(app, [
    ...boons.map((name) => `effect ${name} on all`),
    'effect Haste 5r on all',
    ...ARMY,
  ])
  await expect(row(page, 'Ilsa').getByText(/^safe up to L\d/)).toBeVisible()
  await expect(button(row(page, 'Ilsa'), 'Haste · 5 rounds')).toBeVisible()

  const coming = page.getByRole('list', { name: 'Coming up' })
  await expect(coming).toContainText('Haste')
  await expect(coming).not.toContainText('Mark of the king')
  await button(coming, '3 effects until dismissed').click()
  await expect(coming).toContainText('Mark of the king')
})

test('the arrows lead from a foe’s name to the bestiary’s offers', async ({ app }) => {
  const page = await atTable(app, ['prepare The pass with Orc'])
  await page.keyboard.press('g')
  await page.getByLabel('Add a foe or an NPC').fill('adult red')
  await expect(button(page, 'Adult Red Dragon')).toBeVisible()
  for (const key of ['ArrowDown', 'ArrowDown', 'ArrowUp', 'Enter']) await page.keyboard.press(key)
  await expect(page.getByRole('main')).toContainText('253 hp')
})

test('a summons asks for its creature before its die', async ({ app }) => {
  const page = await atTable(app, ['Ilsa learn Summon Monster I anyway', ...ARMY])
  await button(page, 'Cast: Ilsa').click()
  await dialog(page).getByRole('combobox', { name: 'Find a spell' }).fill('summon monster i')
  await expect(dialog(page).getByRole('heading')).toHaveText('Ilsa casts Summon Monster I')
  await page.keyboard.press('Enter')
  await expect(dialog(page).getByLabel('Or any other')).toBeFocused()
})

test('a dragon’s name, its attacks and what Undo would undo are read whole, with the seats open', async ({
  app,
}) => {
  const page = await atTable(app, ['add Mature Adult Bronze Dragon init 40', 'fight', 'dragon attack Brann'])
  await seated(page)
  const acting = page.getByRole('region', { name: 'Acting' })
  for (const words of [
    acting.getByRole('heading'),
    acting.getByText(/^Full:/),
    page.locator('#undo-what').locator('..'),
  ]) {
    const hidden = await words.evaluate((box) => [
      box.scrollWidth - box.clientWidth,
      box.scrollHeight - box.clientHeight,
    ])
    // A tall letter may overhang its line.
    expect(Math.max(...hidden), await words.innerText()).toBeLessThan(5)
  }
})
