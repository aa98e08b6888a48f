import { expect, test } from './fixture'
import { holdRequests, watchRequests } from './requests'
import { atTable, button, dialog, latest, row } from './table'

const ORCS = ['add Orc x3 init 5', 'Ilsa init 99', 'fight']
const on = (page) => page.getByRole('combobox', { name: 'Add someone' })
const chosen = (page) => dialog(page).getByRole('list', { name: /^On/ })

async function expectApart(one, other) {
  const [a, b] = [await one.boundingBox(), await other.boundingBox()]
  const across = a.x < b.x + b.width && b.x < a.x + a.width
  const down = a.y < b.y + b.height && b.y < a.y + a.height
  expect(across && down, `${one} covers ${other}`).toBe(false)
}

test('in Effect, “orcs” is all three by Enter, by Tab and by the mouse', async ({ app }) => {
  const page = await atTable(app, ORCS)
  const ways = [
    () => on(page).pressSequentially('orcs\n'),
    () =>
      on(page)
        .pressSequentially('orcs')
        .then(() => page.keyboard.press('Tab')),
    () =>
      on(page)
        .pressSequentially('orcs')
        .then(() => page.getByRole('option', { name: 'Orc 1, Orc 2 and Orc 3' }).click()),
    () =>
      on(page)
        .click()
        .then(() => page.getByRole('option', { name: 'Every Orc' }).click()),
  ]
  for (const way of ways) {
    await page.keyboard.press('e')
    await way()
    await expect(chosen(page).getByRole('listitem')).toHaveText(['Orc 1', 'Orc 2', 'Orc 3'])
    await button(page, 'Close').click()
  }
})

test('in Effect, the open list of people covers nothing that is read or pressed', async ({ app }) => {
  const page = await atTable(app, [...ORCS, 'add Rat x30'])
  await page.keyboard.press('e')
  await on(page).pressSequentially('oak\n')
  await on(page).click()
  const list = page.locator('.popup.names')
  await expect(list.getByRole('option', { name: 'The party' })).toBeVisible()
  for (const other of await dialog(page).locator('.tick, .chip, button').all()) await expectApart(list, other)
})

test('Escape in a figure of the house rules goes back to what it was', async ({ app }) => {
  const page = await atTable(app)
  await page.keyboard.press('u')
  const cost = page.getByLabel('Mana at level 3')
  await cost.fill('12')
  await page.keyboard.press('Escape')
  await expect(cost).toHaveValue('11')
  await expect(page.getByRole('region', { name: 'The draft' })).toHaveCount(0)

  await cost.fill('13')
  await page.keyboard.press('Enter')
  await cost.fill('14')
  await page.keyboard.press('Escape')
  await expect(cost).toHaveValue('13')
  await button(page, 'Discard').click()
  await expect(cost).toHaveValue('11')
})

for (const [view, box] of [
  ['Log', 'Search'],
  ['Spells', 'Find a spell'],
])
  test(`letters typed at ${view} take the place of the kept search`, async ({ app }) => {
    const page = await atTable(app)
    await button(page, view).click()
    await page.keyboard.type('fire')
    await page.locator('.stage').focus()
    await page.keyboard.type('hold person')
    await expect(page.getByLabel(box, { exact: true })).toHaveValue('hold person')
  })

test('the tip of Next turn leaves Delay, Ready and End in sight', async ({ app }) => {
  const page = await atTable(app, ORCS)
  await button(page, 'Next turn').hover()
  await expect(page.locator('.tip')).toBeInViewport()
  for (const name of ['Delay', 'Ready', 'End']) await expectApart(page.locator('.tip'), button(page, name))
})

test('one who delays acts first or after this turn, and one who is ready acts now', async ({ app }) => {
  const page = await atTable(app, ['Oak init 98', ...ORCS, 'delay', 'ready'])
  const steps = (name) =>
    page
      .getByRole('region', { name: 'Initiative' })
      .getByRole('listitem')
      .filter({ hasText: name })
      .locator('.steps button')
  await expect(steps('Ilsa')).toHaveText(['Act first', 'After this turn'])
  await expect(steps('Oak')).toHaveText(['Act now'])
})

test('a sheet’s box for damage is not taken for its hit points', async ({ app }) => {
  const page = await atTable(app)
  await button(row(page, 'Brann'), 'Brann').click()
  await page.getByLabel('Amount').pressSequentially('7\n')
  await expect(page.getByLabel('HP', { exact: true })).toHaveValue('40')
})

test('a space in a name typed at an open menu chooses nothing, and a space alone still does', async ({
  app,
}) => {
  const page = await atTable(app, [], 'fudge-party.csv')
  await page.keyboard.press('s')
  await page.getByRole('button', { name: /^Assign/ }).click()
  await page.keyboard.type('hold portal hideous frozen maze ward')
  await expect(page.getByRole('menu')).toBeVisible()
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Space')
  await expect(page.getByRole('menu')).toHaveCount(0)
})

test('a late reply closes no dialog but the one that sent it', async ({ app }) => {
  test.skip(process.env.MANABOARD_E2E === 'electron', 'Only a browser’s request can be held up.')
  const page = await atTable(app)
  const unanswered = await watchRequests(page)
  const release = await holdRequests(page)
  await page.keyboard.press('w')
  await page.keyboard.type('Rain\n')
  await page.keyboard.press('Escape')
  await page.keyboard.press('e')
  await page.keyboard.type('Torch')
  await release()
  await expect.poll(unanswered).toBe(0)
  await expect(page.locator('aside article').first()).toContainText('Rain')
  await page.getByLabel('Lasts').pressSequentially('1h\n')
  await expect(latest(page)).toContainText('Torch lasts 1 h')
})
