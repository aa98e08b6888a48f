import { expect, test } from './fixture'
import { atTable, button, dialog, dialogsClosed, effortOf, expectPool, latest, row, type } from './table'

test('a first cast costs its mana and no time, with nothing about foes in sight', async ({ app }) => {
  const page = await app.open()
  await page.getByRole('button', { name: 'Try the sample: Mana' }).click()
  await button(page, 'Cast: Ilsa').click()
  await button(page, 'Roll').click()
  await expectPool(page, 'Ilsa', 27)
  await expect(page.getByRole('timer')).toContainText('08:00:00')
  await expect(page.getByRole('navigation')).not.toContainText(/Bestiary|Encounters/)
})

test('the views of foes wait under More, until the campaign keeps an encounter', async ({ app }) => {
  const page = await atTable(app)
  await button(page, 'More views').click()
  await page.getByRole('menuitem', { name: 'Encounters' }).click()
  await expect(button(page, 'Encounters')).toHaveAttribute('aria-current', 'page')
  await button(page, 'Party').click()
  await expect(button(page, 'Encounters')).toBeHidden()
  await type(page, 'prepare Den with Goblin x4')
  await expect(button(page, 'Bestiary')).toBeVisible()
  await expect(button(page, 'More views')).toBeHidden()
})

test('a torch is lit without typing, and burns for an hour', async ({ app }) => {
  const page = await atTable(app)
  await button(page, 'Effect').click()
  await button(page, 'Torch, 1 h').click()
  await button(page, 'Start').click()
  await expect(latest(page)).toContainText('Torch lasts 1 h.')
})

test('a potion given to a fallen friend is not drunk by its owner as well', async ({ app }) => {
  const page = await atTable(app, ['Ilsa potion Cure Light Wounds', 'Ilsa damage 5', 'Brann damage 48'])
  await button(page, 'Inventory').click()
  await button(page.getByRole('listitem', { name: /^Potion/ }), 'Use').click()
  await dialog(page).getByRole('button', { name: 'Brann' }).click()
  await button(dialog(page), 'Use it').click()
  await button(dialog(page), 'Land it').click()
  await expect(latest(page)).toContainText('Wounds on Brann.')
  await button(page, 'Party').click()
  await expect(row(page, 'Ilsa')).toContainText('19/24 hp')
})

test('a fighter levels up by Enter, and hears nothing of mana', async ({ app }) => {
  const page = await atTable(app)
  await button(row(page, 'Brann'), 'Brann').click()
  await button(page, 'Level up').click()
  await expect(dialog(page).getByLabel('Hit points')).toBeFocused()
  await page.keyboard.type('8\n')
  await expect(latest(page)).toContainText('Brann reaches Fighter 6.+8 hp')
  await expect(latest(page)).not.toContainText('mana')
})

test('a potion is found by the start of its spell’s name', async ({ app }) => {
  const page = await atTable(app)
  await button(page, 'Inventory').click()
  await page
    .getByRole('button', { name: /^Add potion/ })
    .first()
    .click()
  await page.keyboard.type('cure l')
  await button(dialog(page), 'Potion').click()
  await button(dialog(page), 'Add').click()
  await expect(latest(page)).toContainText('Potion of Cure Light Wounds goes to Ilsa.')
})

test('a watch is named without commas, and an undone night shrinks to a line beside the board', async ({
  app,
}) => {
  const page = await atTable(app, ['rest watch brann oak sera after 7h'])
  await expect(latest(page)).toContainText('watch: Brann, Oak and Sera')
  await expect(latest(page)).toContainText('Wren is full')
  await button(page, 'Undo').click()
  await expect(latest(page)).toContainText('undone')
  await expect(latest(page)).toContainText('The party rests')
  await expect(latest(page)).not.toContainText('Wren is full')
})

test('first launch to a first cast takes three keys', async ({ app }) => {
  const page = await app.open()
  await expect(page.getByRole('button', { name: 'Try the sample: Mana' })).toBeFocused()
  const keys = await effortOf(page, async () => {
    await page.keyboard.press('Enter')
    await expect(row(page, 'Ilsa')).toBeVisible()
    await page.keyboard.press('c')
    await expect(page.getByLabel('Find a spell')).toBeFocused()
    await page.keyboard.press('ControlOrMeta+Enter')
    await expectPool(page, 'Ilsa', 27)
  })
  expect(keys).toBe(3)
})

test('outside a fight, C is for the row in hand, or else the first caster on their feet', async ({ app }) => {
  const page = await atTable(app, ['Ilsa damage 25'])
  await page.keyboard.press('c')
  await expect(dialog(page)).toContainText('Tovan casts')
  await page.keyboard.press('Escape')
  await dialogsClosed(page)
  await button(row(page, 'Wren'), 'Heavy').focus()
  await page.keyboard.press('c')
  await expect(dialog(page)).toContainText('Wren casts')
})

test('casting defensively is offered in a fight, and not before', async ({ app }) => {
  const page = await atTable(app)
  await button(page, 'Cast: Ilsa').click()
  await expect(button(page, 'More…')).toBeVisible()
  await expect(page.getByLabel('Defensively')).toBeHidden()
  app.cli('do', app.file, 'add Orc', 'fight')
  await expect(page.getByLabel('Defensively')).toBeVisible()
})

test('a second thought passes without remark, and the log keeps the way back', async ({ app }) => {
  const page = await atTable(app, ['Brann damage 5'])
  await button(page, 'Undo').click()
  await type(page, 'oak damage 1')
  await expect(latest(page)).toContainText('Oak takes 1')
  await expect(page.getByRole('region', { name: 'Taken out of Redo' })).toBeHidden()
  await page.getByRole('article').filter({ hasText: 'Brann takes 5' }).hover()
  await button(page, 'Play again: #2').click()
  await expect(dialog(page)).toContainText('Brann takes 5')
})

test('the palette points from an endless torch to its hour, and from a foe to a character', async ({
  app,
}) => {
  const page = await atTable(app)
  await page.keyboard.press('ControlOrMeta+K')
  await page.getByLabel('Quick entry').fill('effect torch')
  await expect(dialog(page)).toContainText('never burns out')
  await page.keyboard.press('Tab')
  await page.keyboard.press('Enter')
  await expect(latest(page)).toContainText('torch lasts 1 h.')
  await dialogsClosed(page)
  await page.keyboard.press('ControlOrMeta+K')
  await page.getByLabel('Quick entry').fill('add character Zed')
  await expect(dialog(page)).toContainText('brings in a foe, here called “character Zed”')
  await page.getByRole('option', { name: /^Add a character/ }).click()
  await expect(dialog(page)).toContainText('A new character')
})
