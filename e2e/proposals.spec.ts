import { expect, test } from './fixture'
import { card, seated, showSeats } from './proposals'
import { atTable, button, dialog, dialogsClosed, effortOf, expectPool, latest, row, type } from './table'

const fireball = (die, more) => ({ kind: 'cast', spell: 'Fireball', targets: ['Brann'], die, ...more })

test('the console shows that seats are open, and one code at a time', async ({ app }) => {
  const page = await atTable(app)
  await expect(page.getByText(/seats? open/)).toHaveCount(0)
  await showSeats(page)
  const codes = dialog(page).getByRole('img', { name: /code$/ })
  await expect(codes).toHaveCount(0)
  for (const name of ['Television', 'Ilsa']) {
    await dialog(page).getByRole('button', { name }).click()
    await expect(codes).toHaveAccessibleName(`${name}’s code`)
  }
  await page.keyboard.press('Escape')
  await page.getByRole('button', { name: /^\d seats open/ }).click()
  await button(page, 'Close the seats').click()
  await expect(page.getByText(/seats? open/)).toHaveCount(0)
})

test('a proposal is announced, and takes nothing from a GM who is typing', async ({ app }) => {
  const page = await atTable(app)
  const [ilsa] = await seated(page, 'Ilsa')
  await page.keyboard.press('ControlOrMeta+K')
  await page.keyboard.type('note the ke')
  await ilsa(fireball('14'))
  await expect(page.locator('[role=status].unseen')).toContainText('Ilsa proposes: Fireball')
  await page.keyboard.type('y\n')
  await dialogsClosed(page)
  await expect(latest(page)).toContainText('the key')
  await expect(card(page)).toContainText(/14 \+ 11.*16/)
  await expectPool(page, 'Ilsa', 31)
})

test('a proposal that the game has overtaken is objected to, and can be overruled', async ({ app }) => {
  const page = await atTable(app)
  const [ilsa] = await seated(page, 'Ilsa')
  await ilsa(fireball('14'))
  app.cli('do', app.file, 'Ilsa mana 6')
  await expect(card(page)).toContainText('Ilsa has 6 mana and needs 11')
  await button(page, 'Take anyway').click()
  await expect(latest(page)).toContainText('Fireball')
  await expect(card(page)).toBeHidden()
})

test('the player’s own die for a channeling save goes in by Edit, and settles the proposal', async ({
  app,
}) => {
  const page = await atTable(app)
  const [ilsa] = await seated(page, 'Ilsa')
  await ilsa(fireball('4'))
  await button(page, 'Edit').click()
  await page.getByLabel('The d20 for the cast').press('Enter')
  await expect(dialog(page)).toHaveAccessibleName('One more roll')
  await page.keyboard.type('17\n')
  await expectPool(page, 'Ilsa', 20)
  await expect(card(page)).toBeHidden()
})

test('the card says that Take rolls the save, and the player’s own die is one key or click away', async ({
  app,
}) => {
  const page = await atTable(app)
  const [ilsa, wren] = await seated(page, 'Ilsa', 'Wren')
  await ilsa(fireball('4'))
  await wren({ kind: 'activity', activity: 'sleep' })
  await expect(card(page)).toContainText('1 more')
  await expect(card(page).getByText('Take rolls the save.')).toBeInViewport({ ratio: 1 })
  await expect(card(page).getByText('Fortitude save, DC 21')).toBeInViewport({ ratio: 1 })
  await card(page).getByRole('button', { name: 'Real die' }).dblclick({ delay: 100 })
  await expect(dialog(page)).toHaveAccessibleName('One more roll')
  await button(page, 'Close').click()
  await dialogsClosed(page)
  await expectPool(page, 'Ilsa', 31)
  await page.keyboard.press('Shift+Y')
  await expect(dialog(page)).toHaveAccessibleName('One more roll')
  await page.keyboard.type('17\n')
  await expect(latest(page)).toContainText(/17 \+ \d/)
  await expect(card(page)).toContainText('From Wren’s seat')
  await expect(card(page)).not.toContainText('Take rolls')
})

test('a double click on Edit leaves its dialog open and ready, and a later click outside closes it', async ({
  app,
}) => {
  const page = await atTable(app)
  const [ilsa] = await seated(page, 'Ilsa')
  await ilsa({ kind: 'activity', activity: 'sleep' })
  await button(page, 'Edit').dblclick({ delay: 100 })
  await expect(page.getByLabel('Quick entry')).toBeFocused()
  await page.mouse.click(20, 300)
  await dialogsClosed(page)

  await button(page, 'Edit').click()
  await dialog(page).getByRole('option').first().hover()
  await page.mouse.down({ clickCount: 2 })
  await page.mouse.up({ clickCount: 2 })
  await page.keyboard.type('Ilsa heavy\n')
  await expect(button(row(page, 'Ilsa'), 'Heavy')).toHaveAttribute('aria-pressed', 'true')
  await expect(card(page)).toBeHidden()
})

test('a doubled or held Y takes one proposal, and a crowd of them leaves the log in sight', async ({
  app,
}) => {
  const page = await atTable(app, [
    'add Troll x2',
    'fight',
    ...[1, 2, 3, 4, 5, 6].map((n) => `effect Fog${n} ${n}h`),
  ])
  const [ilsa, ...others] = await seated(page, 'Ilsa', 'Tovan', 'Wren', 'Oak', 'Sera')
  await ilsa(fireball('14', { targets: ['Troll 1', 'Troll 2'] }))
  for (const other of others) await other({ kind: 'activity', activity: 'sleep' })
  await expect(card(page)).toContainText('4 more')
  await expect(latest(page)).toBeInViewport({ ratio: 1 })
  await page.keyboard.press('y')
  await page.keyboard.down('y')
  await expect(card(page)).toContainText('From Tovan’s seat')
  await expect(button(page, 'Take Y')).toBeEnabled()
  await page.keyboard.down('y')
  await page.keyboard.up('y')
  await button(page, 'Decline').click()
  await expect(card(page)).toContainText('From Wren’s seat')
  await expect(latest(page)).toContainText('Ilsa casts Fireball')
})

test('what the GM makes of a proposal counts as taking it, and giving up does not', async ({ app }) => {
  const page = await atTable(app)
  const [ilsa] = await seated(page, 'Ilsa')
  await ilsa(fireball('14'))
  await button(page, 'Edit').click()
  await expect(dialog(page)).toHaveAccessibleName('Ilsa casts Fireball')
  await expect(page.getByLabel('The d20 for the cast')).toHaveValue('14')
  await page.getByLabel('The d20 for the cast').press('Enter')
  await expect(dialog(page)).toContainText('Brann')
  await page.getByRole('button', { name: 'Land it' }).click()
  await expectPool(page, 'Ilsa', 20)
  await expect(card(page)).toBeHidden()

  await ilsa({ kind: 'activity', activity: 'sleep' })
  await button(page, 'Edit').click()
  await page.keyboard.press('Escape')
  await button(row(page, 'Wren'), 'Heavy').click()
  await button(page, 'Edit').click()
  await expect(page.getByLabel('Quick entry')).toHaveValue(/Ilsa.*sleep/i)
  await page.keyboard.type('Ilsa heavy\n')
  await expect(card(page)).toBeHidden()
  await expect(button(row(page, 'Ilsa'), 'Heavy')).toHaveAttribute('aria-pressed', 'true')
})

const placesOf = (controls) =>
  controls.evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())))

for (const [when, lines] of [
  ['on the road', []],
  ['in a fight', ['add Troll', 'fight']],
])
  test(`nothing moves under the pointer as proposals come and go, ${when}`, async ({ app }) => {
    const page = await atTable(app, ['effect Fog 1h', ...lines])
    const [ilsa, wren] = await seated(page, 'Ilsa', 'Wren')
    const panel = page.getByRole('complementary').locator('button:not([aria-label=Proposal] *)')
    const log = page.getByRole('region', { name: 'Log', exact: true })
    const answers = card(page).getByRole('button', { name: /^(Take|Edit|Decline)/ })
    const atRest = await placesOf(panel.or(log))
    await wren({ kind: 'activity', activity: 'sleep' })
    await expect(answers).toHaveCount(3)
    const first = await placesOf(answers)
    await ilsa(fireball('14'))
    await expect(card(page)).toContainText('1 more')
    expect(await placesOf(answers)).toEqual(first)
    await button(page, 'Decline').click()
    await expect(card(page)).toContainText('Fireball')
    expect(await placesOf(answers)).toEqual(first)
    expect(await placesOf(panel.or(log))).toEqual(atRest)
    app.cli('do', app.file, 'Ilsa mana 6')
    await expect(button(page, 'Take anyway')).toBeVisible()
    expect(await placesOf(answers)).toEqual(first)
  })

test('a card stays folded while the log is in use, and an empty tray leaves the log its room', async ({
  app,
}) => {
  const page = await atTable(
    app,
    [1, 2, 3, 4, 5, 6, 7, 8, 9].map((n) => `Brann damage ${n}`),
  )
  const log = page.getByRole('region', { name: 'Log', exact: true })
  const whole = await log.boundingBox()
  const [ilsa] = await seated(page, 'Ilsa')
  const { x, y, height } = await log.boundingBox()
  expect(whole.height - height).toBeLessThan(110)
  await page.mouse.move(x + 50, y + height - 10)
  await ilsa(fireball('4'))
  await expect(
    card(page)
      .getByText(/Fireball/)
      .first(),
  ).toBeInViewport()
  expect((await card(page).boundingBox()).y).toBeGreaterThan(y + height)
  const answers = card(page).getByRole('button', { name: /^(Take|Edit|Decline)/ })
  const folded = await placesOf(answers)
  await page.mouse.move(x + 50, y + height + 20)
  await expect(card(page).getByText('Take rolls the save.')).toBeVisible()
  expect(await placesOf(answers)).toEqual(folded)
})

test('a line about something else, or someone else, leaves an edited proposal waiting', async ({ app }) => {
  const page = await atTable(app)
  const [ilsa] = await seated(page, 'Ilsa')
  await ilsa({ kind: 'initiative', die: '12' })
  for (const [line, logged] of [
    ['+1h', '1 h'],
    ['Wren init 7', 'Wren’s initiative'],
    ['Ilsa damage 2', '2 damage'],
    ['Ilsa init 9', 'Ilsa’s initiative is 9'],
  ]) {
    await button(page, 'Edit').click()
    await page.getByLabel('Quick entry').fill(line)
    await page.keyboard.press('Enter')
    await dialogsClosed(page)
    await expect(latest(page)).toContainText(logged)
  }
  await expect(card(page)).toBeHidden()
})

test('a Fudge cast that tires its caster says so on the card, and is taken with one key', async ({ app }) => {
  const page = await atTable(app, [], 'fudge-party.csv')
  const [edric] = await seated(page, 'Edric')
  await edric({ kind: 'cast', spell: 'Sleep', die: '++0-' })
  await expect(card(page).getByText('The cast tires Edric')).toBeInViewport({ ratio: 1 })
  const effort = await effortOf(page, async () => {
    await page.keyboard.press('y')
    await expect(latest(page)).toContainText('Edric casts Sleep')
  })
  expect(effort).toBe(1)
  await expectPool(page, 'Edric', 1, 'Endurance')
})

test('by keyboard alone, a proposal is edited, called forward and declined', async ({ app }) => {
  const page = await atTable(app)
  const [ilsa, wren, oak] = await seated(page, 'Ilsa', 'Wren', 'Oak')
  for (const phone of [ilsa, wren, oak]) await phone({ kind: 'activity', activity: 'sleep' })
  await button(card(page), 'Oak').press('Enter')
  await expect(card(page).getByRole('group', { name: 'What it would do' })).toBeFocused()
  await type(page, 'decline')
  await expect(card(page)).toContainText(/From Ilsa’s seat.*1 more/)
  await page.keyboard.press('ControlOrMeta+K')
  await page.keyboard.type('proposal')
  await expect(page.getByRole('option', { name: /proposal/ })).toHaveCount(4)
  await page.getByLabel('Quick entry').fill('edit a player')
  await page.keyboard.press('Enter')
  await expect(page.getByLabel('Quick entry')).toHaveValue(/Ilsa.*sleep/i)
  await page.keyboard.press('Enter')
  await expect(card(page)).toContainText('From Wren’s seat')
  await expect(button(row(page, 'Ilsa'), 'Sleep')).toHaveAttribute('aria-pressed', 'true')
  await expect(button(row(page, 'Oak'), 'Sleep')).toHaveAttribute('aria-pressed', 'false')
})

test('by mouse alone, a cancelled question takes nothing, a double click declines one, and an edit is entered', async ({
  app,
}) => {
  const page = await atTable(app)
  const [tovan, wren, oak] = await seated(page, 'Tovan', 'Wren', 'Oak')
  await tovan({ kind: 'cast', spell: 'Inflict Light Wounds', targets: ['Brann'], die: '19' })
  for (const phone of [wren, oak]) await phone({ kind: 'activity', activity: 'sleep' })
  await button(page, 'Take Y').click()
  await expect(dialog(page)).toHaveAccessibleName('A touch attack')
  await button(page, 'Cancel').click()
  await expectPool(page, 'Tovan', 40)
  await button(page, 'Decline').dblclick({ delay: 60 })
  await expect(card(page)).toContainText(/From Wren’s seat.*1 more/)
  await button(page, 'Edit').click()
  await dialog(page).getByRole('option').first().click()
  await expect(button(row(page, 'Wren'), 'Sleep')).toHaveAttribute('aria-pressed', 'true')
  await expect(card(page)).toContainText('From Oak’s seat')
})
