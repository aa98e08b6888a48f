import { aim, expectLeft, left, mark, result, target, throwDie, tile } from './casts'
import { expect, test } from './fixture'
import { atTable, button, dialog, dialogsClosed, effortOf, expectPool, latest, row, type } from './table'

const GIANTS = ['add Ogre x2', 'add Fire Giant', 'add Frost Giant', 'Ilsa init 99', 'fight']
const FOUR = ['Ogre 1', 'Ogre 2', 'Fire Giant', 'Frost Giant']

test('Fireball on ogres and giants: the player calls 19, the GM marks the saves, and one undo restores all', async ({
  app,
}) => {
  const page = await atTable(app, GIANTS)
  await aim(page, 'Ilsa', 'fireball')
  await expect(dialog(page)).toContainText('5d6 fire, Reflex 16 half, 600 ft')
  await expect(dialog(page)).toContainText('On nobody, unless you pick')
  await expect(tile(page, 'Ogre 1')).toHaveAccessibleDescription('saves 25%')
  await expect(tile(page, 'Fire Giant')).toHaveAccessibleDescription(/immune to fire/)
  for (const name of FOUR) await tile(page, name).click()
  await throwDie(page, '9')

  await expect(result(page)).toContainText('9 + 11 against 16')
  await page.keyboard.type('19')
  await mark(page, 'Ogre 1', 'Failed')
  await mark(page, 'Ogre 2', 'Saved')
  await mark(page, 'Frost Giant', 'Failed')
  await expect(left(page)).toHaveText(['10 / 29', '20 / 29', '142 / 142', '105 / 133'])
  await expect(target(page, 'Frost Giant')).toContainText('vulnerable')
  await page.keyboard.press('Enter')
  await expectLeft(page, { 'Ogre 1': 10, 'Ogre 2': 20, 'Fire Giant': 142, 'Frost Giant': 105 })
  await expectPool(page, 'Ilsa', 20)

  await page.keyboard.press('ControlOrMeta+Z')
  await expectPool(page, 'Ilsa', 31)
  await expectLeft(page, { 'Ogre 1': 29, 'Ogre 2': 29, 'Frost Giant': 133 })
})

test('a change to one target leaves the other dice as they fell, and what is shown is what lands', async ({
  app,
}) => {
  const page = await atTable(app, GIANTS)
  await aim(page, 'Ilsa', 'fireball', FOUR)
  await throwDie(page, '9')
  const giant = await target(page, 'Frost Giant').textContent()
  expect(giant).toMatch(/Reflex \d+ \+ 3 against 16/)
  for (const how of ['Saved', 'Failed', 'Unaffected'])
    await target(page, 'Ogre 1').getByText(how, { exact: true }).click()
  await expect(target(page, 'Frost Giant')).toHaveText(giant)
  const shown = (await left(page).allTextContents()).map((text) => parseInt(text))
  expect(shown[0]).toBe(29)
  await button(page, 'Land it').click()
  await expect(latest(page)).toContainText(
    new RegExp(`Frost Giant (saves|does not save), takes ${133 - shown[3]}\\b`),
  )
})

test('a total typed with Enter straight after it is the one that lands', async ({ app }) => {
  const page = await atTable(app, GIANTS)
  await aim(page, 'Ilsa', 'magic missile', ['Frost Giant'])
  await throwDie(page, '9')
  await expect(page.getByLabel('Amount')).toBeFocused()
  await page.keyboard.type('21\n')
  await expectLeft(page, { 'Frost Giant': 112 })
})

test('an amount that makes no sense lands nothing, and Escape or Cancel commits nothing', async ({ app }) => {
  const page = await atTable(app, GIANTS)
  for (const leave of [() => page.keyboard.press('Escape'), () => button(page, 'Cancel').click()]) {
    await aim(page, 'Ilsa', 'fireball', ['Ogre 1'])
    await throwDie(page, '9')
    await page.getByLabel('Amount').fill('-4')
    await page.keyboard.press('Enter')
    await expect(result(page)).toContainText('The amount must be')
    await page.getByLabel('Amount').fill('lots')
    await page.keyboard.press('Enter')
    await expect(dialog(page).getByRole('alert')).toContainText('is not a number')
    await leave()
    await dialogsClosed(page)
  }
  await expectPool(page, 'Ilsa', 31)
  await expect(latest(page)).not.toContainText('Fireball')
})

test('a question comes before the result, and its answer holds when the spell lands', async ({ app }) => {
  const page = await atTable(app, GIANTS)
  await aim(page, 'Ilsa', 'magic missile', ['Ogre 1'])
  await page.getByLabel('Casting time').fill('10m')
  await throwDie(page, '9')
  await button(page, 'Keep it running').click()
  await expect(page.getByLabel('Amount')).toBeFocused()
  await page.keyboard.type('12\n')
  await expectLeft(page, { 'Ogre 1': 17 })
  await expect(page.getByRole('timer')).toContainText('08:10')
})

test('Fireball on four foes, with damage and saves all rolled, takes at most 20 keys or 9 clicks', async ({
  app,
}) => {
  // With these ranks the check cannot fail.
  const page = await atTable(app, ['Ilsa set ranks 20', 'add Ogre x4', 'Ilsa init 99', 'fight'])
  const keys = await effortOf(page, async () => {
    await page.keyboard.press('c')
    await expect(page.getByLabel('Find a spell')).toBeFocused()
    await page.keyboard.type('fireb\nogres\n\n\n')
    await expect(left(page)).toHaveCount(4)
    await page.keyboard.press('Enter')
    await dialogsClosed(page)
  })
  await expect(latest(page)).toContainText(/Ogre 4 (saves|does not save), takes \d/)
  await page.keyboard.press('ControlOrMeta+Z')
  await expectPool(page, 'Ilsa', 31)

  const clicks = await effortOf(page, async () => {
    await button(page, 'Cast: Ilsa').click()
    await page.getByRole('option', { name: /^Fireball/ }).click()
    for (const number of [1, 2, 3, 4]) await tile(page, `Ogre ${number}`).click()
    await button(page, 'Roll').click()
    await button(page, 'Land it').click()
    await dialogsClosed(page)
  })
  await expect(latest(page)).toContainText(/Ogre 4 (saves|does not save), takes \d/)
  expect(keys).toBeLessThanOrEqual(20)
  expect(clicks).toBeLessThanOrEqual(9)
})

test('a repeated spell takes two clicks, and is never on its last targets', async ({ app }) => {
  const page = await atTable(app, [
    'Ilsa set ranks 20',
    ...GIANTS,
    'Ilsa cast Fireball on Ogre 1 for 19 saved none',
  ])
  await button(page, 'Cast: Ilsa').click()
  await button(page, 'Roll').click()
  await expectPool(page, 'Ilsa', 9)
  await expectLeft(page, { 'Ogre 1': 10 })
  await expect(row(page, 'Ilsa')).toContainText('24 hp')
})

test('Hold Person paralyzes the orc who fails, and is nothing to an ogre', async ({ app }) => {
  const page = await atTable(app, ['add Orc', 'add Ogre', 'fight'])
  await aim(page, 'Tovan', 'hold person', ['Orc', 'Ogre'])
  await expect(tile(page, 'Ogre')).toHaveAccessibleDescription(/unaffected/)
  await throwDie(page, '15')
  await mark(page, 'Orc', 'Saved')
  await expect(target(page, 'Orc')).not.toContainText('paralyzed')
  await mark(page, 'Orc', 'Failed')
  await expect(target(page, 'Orc')).toContainText('paralyzed')
  await expect(target(page, 'Ogre')).toContainText('humanoid')
  await page.keyboard.press('Enter')
  await expect(latest(page)).toContainText('5 rounds')
})

test('a cure hurts a wight', async ({ app }) => {
  const page = await atTable(app, ['add Wight', 'fight'])
  await aim(page, 'Tovan', 'cure light', ['Wight'])
  await expect(dialog(page)).toContainText('1d8+5')
  await throwDie(page, '15')
  await page.getByLabel('Amount').fill('9')
  await mark(page, 'Wight', 'Failed')
  await expect(left(page)).toHaveText('17 / 26')
  await page.keyboard.press('Enter')
  await expectLeft(page, { Wight: 17 })
})

test('a touch attack is marked in the result, and asked about after a line', async ({ app }) => {
  const page = await atTable(app, GIANTS)
  await aim(page, 'Tovan', 'inflict light', ['Ogre 1'])
  await throwDie(page, '15')
  await page.getByLabel('Amount').fill('9')
  await expect(target(page, 'Ogre 1')).toContainText('touch AC 8')
  await mark(page, 'Ogre 1', 'Failed')
  await expect(left(page)).toHaveText('20 / 29')
  await mark(page, 'Ogre 1', 'Missed')
  await expect(left(page)).toHaveText('29 / 29')
  await page.keyboard.press('Enter')
  await expect(latest(page)).toContainText('It misses Ogre 1')

  await dialogsClosed(page)
  await page.keyboard.press('ControlOrMeta+K')
  await page.keyboard.type('tovan inflict light wounds on ogre 1 roll 15 for 9 saved none\n')
  await button(page, 'It hits').click()
  await expectLeft(page, { 'Ogre 1': 20 })
})

test('casting defensively is in the odds, and a Concentration die of 7 loses the spell', async ({ app }) => {
  const page = await atTable(app)
  await aim(page, 'Ilsa', 'fireball')
  await button(page, 'More…').click()
  await page.getByLabel('Defensively').check()
  for (const figure of ['Concentration DC 18', '35% lost', '52% works', /11(\.\d+)?% harm/])
    await expect(dialog(page)).toContainText(figure)
  await page.getByLabel('Concentration die').fill('7')
  await expect(dialog(page)).toContainText('100% lost')
  await button(page, 'Roll').click()
  await expectPool(page, 'Ilsa', 20)
  await expect(latest(page)).toContainText('Concentration 7 + 10 against 18')
})

test('Identify says its hour and its pearl, and Oak’s wolf comes when it is called', async ({ app }) => {
  const page = await atTable(app)
  await aim(page, 'Ilsa', 'identify')
  await expect(dialog(page)).toContainText('100 gp of components')
  await expect(page.getByLabel('Casting time')).toHaveAttribute('placeholder', '1 h')
  await throwDie(page, '9')
  await expect(page.getByRole('timer')).toContainText('09:00')

  await type(page, 'fight')
  await aim(page, 'Oak', 'summon nature’s ally i')
  await page.getByLabel('Creature').selectOption({ label: 'Wolf' })
  await throwDie(page, '15')
  await expectLeft(page, { Wolf: 13 })
})

test('a Fudge mage’s spell takes the amount that the GM types', async ({ app }) => {
  const page = await atTable(app, ['add Orc hp 20', 'fight'], 'fudge-party.csv')
  await aim(page, 'Edric', 'fireball', ['Orc'])
  await throwDie(page, '++++')
  await expect(result(page)).toContainText('yours to give')
  await page.keyboard.type('7')
  await expect(left(page)).toHaveText('13 / 20')
  await page.keyboard.press('Enter')
  await expectLeft(page, { Orc: 13 })
})

test('a line shows figures and chances, lands at once, and leaves one line for each of eight targets', async ({
  app,
}) => {
  const page = await atTable(app, ['add Ogre x8', 'fight'])
  await page.keyboard.press('ControlOrMeta+K')
  await page.keyboard.type('ilsa fireball on ogres')
  await expect(dialog(page)).toContainText(/5d6 fire, Reflex 16 half.*saves 25%/s)
  await page.keyboard.type(' roll 9 for 19 saved ogre 2\n')
  const lines = page.getByRole('alert').getByRole('listitem')
  await expect(lines).toHaveCount(8)
  await expect(lines.nth(0)).toHaveText('Ogre 1 does not save, takes 19, 10 hp left')
  await expect(lines.nth(1)).toHaveText('Ogre 2 saves, takes 9, 20 hp left')
  await expect(lines.last()).toBeInViewport({ ratio: 1 })
})

test('a spell’s card is a suggestion away, and never takes the place of the cast', async ({ app }) => {
  const page = await atTable(app, ['Ilsa init 99', 'fight'])
  await page.keyboard.press('ControlOrMeta+K')
  await page.keyboard.type('fireball')
  await expect(dialog(page)).toContainText('Ilsa casts Fireball')
  await page.keyboard.press('ArrowDown')
  await page.keyboard.press('Enter')
  await expect(dialog(page)).toContainText('5d6 fire, Reflex 16 half, 600 ft, 11 mana')
  await page.keyboard.press('Escape')
  await expectPool(page, 'Ilsa', 31)
})

test('the GM’s own spell says which line is no outcome, and then does what it says', async ({ app }) => {
  const page = await atTable(app, GIANTS)
  await button(page, 'Spells').click()
  await button(page, 'New spell').click()
  await dialog(page).getByLabel('Name').fill('Rime')
  await dialog(page).getByLabel('Cleric').fill('1')
  await page.getByLabel(/^Stance/).selectOption('Hostile')
  await page.getByLabel('Outcomes').fill('damage 2/level cold\nvery chilly')
  await expect(dialog(page)).toContainText('“very chilly” is not an outcome')
  await page.getByLabel('Outcomes').fill('damage 2/level cold')
  await button(page, 'Save').click()
  await type(page, 'tovan rime on ogre 1 roll 15')
  await expectLeft(page, { 'Ogre 1': 19 })
})

test('a foe’s Hold Person, at the caster level and DC that the GM types, ends in the same result', async ({
  app,
}) => {
  const page = await atTable(app, ['add Orc', 'fight'])
  await page.getByRole('region', { name: 'Initiative' }).getByRole('button', { name: /Orc/ }).first().click()
  await button(page, 'Cast…').click()
  await page.keyboard.type('hold person\nbrann\n')
  await page.getByLabel('Caster level').fill('7')
  await page.getByLabel('Save DC').fill('14')
  await expect(dialog(page)).toContainText('Will 14 negates, 7 rounds')
  await button(page, 'Cast').click()
  await mark(page, 'Brann', 'Failed')
  await expect(target(page, 'Brann')).toContainText('paralyzed')
  await page.keyboard.press('Enter')
  await expect(latest(page)).toContainText(/Orc casts Hold Person on Brann.*caster level 7 · save DC 14/s)
})
