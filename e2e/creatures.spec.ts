import { expect, test } from './fixture'
import { atTable, button, dialog, dialogsClosed, expectPool, latest, row, samplePath, type } from './table'

const FIGHT = ['add Troll x2', 'add Wolf ally', 'Troll 1 init 99', 'fight']

const box = (within, label) => within.getByLabel(label, { exact: true })
const inForce = (within, label) =>
  within.locator('.in-force', { hasText: new RegExp(`^\\s*${label} in force`) })
const order = (page, name) =>
  page.getByRole('region', { name: 'Initiative' }).getByRole('listitem').filter({ hasText: name })
const item = (page, name) => page.getByRole('main').getByRole('listitem', { name, exact: true })
const holder = (page, name) => page.getByRole('region', { name, exact: true })

async function write(within, label, text) {
  await box(within, label).fill(text)
  await box(within, label).blur()
}

async function sheetOf(app, name, lines, party) {
  const page = await atTable(app, lines, party)
  await button(page, name).click()
  return page
}

async function harm(page, amount, kind, press = 'Damage') {
  await box(page, 'Amount').fill(amount)
  await page.getByRole('combobox', { name: 'Kind' }).selectOption({ label: kind })
  await button(page, press).click()
  await expect(box(page, 'Amount')).toHaveValue('')
}

test('a headband and Fox’s Cunning make Int 21, and the headband is struck through', async ({ app }) => {
  const page = await sheetOf(app, 'Ilsa', [
    'Ilsa wear Headband +2 int',
    'effect Cunning 5m on Ilsa +4 enhancement int',
  ])
  await expect(box(page, 'Int')).toHaveValue('17')
  await expect(inForce(page, 'Int')).toContainText('21')
  await expect(page.getByText(/caster level 5/).locator('..')).toContainText('check 13 =')
  await expect(row(page, 'Ilsa')).toContainText('31 / 33')
  await inForce(page, 'Int').hover()
  await expect(page.locator('.tip')).toContainText('21 = 17 on the sheet + 4 Cunning')
  await expect(page.locator('.tip del').first()).toHaveText('+2 Headband (enhancement)')
})

test('Bear’s Endurance moves hit points, Fortitude and Concentration, and Cat’s Grace initiative', async ({
  app,
}) => {
  const page = await sheetOf(app, 'Ilsa', ['effect Bear 5m on Ilsa +4 enhancement con +4 enhancement dex'])
  await expect(row(page, 'Ilsa')).toContainText('34 hp')
  await expect(inForce(page, 'Fortitude')).toContainText('+5')
  await expect(inForce(page, 'Concentration')).toContainText('+12')
  await expect(inForce(page, 'Initiative')).toContainText('+4')
  await button(page, 'Fight').click()
  await expect(box(dialog(page), 'Ilsa')).toHaveAttribute('placeholder', 'd20 +4')
})

test('an armour class is unknown, then typed, then unknown again', async ({ app }) => {
  const page = await sheetOf(app, 'Ilsa', ['Ilsa blinded'])
  await expect(box(page, 'AC')).toHaveValue('')
  await write(page, 'AC', '15')
  await expect(row(page, 'Ilsa')).toContainText('AC 13')
  await write(page, 'Notes, for you alone', 'Owes the guild.')
  await expect(latest(page)).toContainText('Notes')
  await write(page, 'AC', '')
  await expect(row(page, 'Ilsa')).not.toContainText('AC')
  await expect(box(page, 'AC')).toHaveValue('')
})

test('temporary hit points go first, and a sum can be halved', async ({ app }) => {
  const page = await sheetOf(app, 'Ilsa')
  await harm(page, '8', 'Plain', 'Temporary hp')
  await expect(row(page, 'Ilsa')).toContainText('8 temp hp')
  await box(page, 'Half').check()
  await harm(page, '16+5', 'Fire')
  await expect(row(page, 'Ilsa')).toContainText('22/24 hp')
  await expect(row(page, 'Ilsa')).not.toContainText('temp')
  await harm(page, '2d4', 'Plain', 'Heal')
  await expect(button(row(page, 'Ilsa'), '24 hp')).toBeVisible()
  await harm(page, '24', 'Nonlethal')
  await expect(row(page, 'Ilsa')).toContainText(/Staggered.*24 nonlethal/)
})

test('scores and levels are harmed, shown and restored', async ({ app }) => {
  const page = await sheetOf(app, 'Ilsa')
  await harm(page, '4', 'Int damage')
  await harm(page, '2', 'Int drain')
  await harm(page, '1', 'Negative levels')
  await expect(row(page, 'Ilsa')).toContainText(/19 hp.*Int 11 \(−4, −2 drain\).*1 negative level/)
  await expect(page.getByText('caster level 4')).toBeVisible()
  await expectPool(page, 'Ilsa', 29)
  await write(page, 'Ability damage', '')
  await expect(inForce(page, 'Int')).toContainText('15')
  await button(page, 'Restore scores and levels').click()
  await expect(inForce(page, 'Int')).toHaveCount(0)
  await expect(row(page, 'Ilsa')).toContainText('24 hp')
})

test('a Mystic Theurge’s levels count for the classes that the GM says', async ({ app }) => {
  const page = await sheetOf(app, 'Ilsa')
  await write(page, 'Class', 'Wizard 3 / Cleric 3 / Mystic Theurge 4')
  await expect(page.getByText('caster level 7')).toHaveCount(2)
  const advances = page.getByRole('group', { name: 'Mystic Theurge advances' })
  await button(advances, 'Cleric').click()
  await expect(page.getByText('Cleric, caster level 3')).toBeVisible()
  await expect(page.getByText('Wizard, caster level 7')).toBeVisible()
})

test('an NPC changes sides', async ({ app }) => {
  const page = await sheetOf(app, 'Brann', ['Brann set in party no'])
  await expect(button(page, 'Foe')).toHaveAttribute('aria-pressed', 'true')
  await button(page, 'Ally').click()
  await expect(latest(page)).toContainText('Brann is on the party’s side')
})

test('a curse with no end is explained, listed with what it does, and cannot be paused', async ({ app }) => {
  const page = await atTable(app)
  await button(page, 'Effect').click()
  await box(dialog(page), 'Name').fill('Curse')
  await box(dialog(page), 'Add someone').fill('Ilsa')
  await box(dialog(page), 'Modifiers').fill('-4 savs')
  await expect(dialog(page)).toContainText('“savs” is not a stat.')
  await button(dialog(page), 'Start').click()
  await expect(dialog(page).getByRole('alert')).toContainText('is not a stat')
  await box(dialog(page), 'Modifiers').fill('-4 saves')
  await button(dialog(page), 'Start').click()
  const listed = page
    .getByRole('list', { name: 'Coming up' })
    .getByRole('listitem')
    .filter({ hasText: 'Curse' })
  await expect(listed).toContainText(/until dismissed.*Curse on Ilsa.*−4 saves/)
  await listed.getByRole('button').first().click()
  await expect(button(dialog(page), 'Pause')).toHaveCount(0)
  await box(dialog(page), 'Time left').fill('1h')
  await button(dialog(page), 'Save').click()
  await expect(row(page, 'Ilsa')).toContainText('Curse · 1 h')
})

test('a troll is shaken in three clicks, which shows in the order, its saves and its attacks', async ({
  app,
}) => {
  const page = await atTable(app, FIGHT)
  await order(page, 'Troll 1').getByRole('button', { name: /more$/ }).click()
  await expect(dialog(page)).toContainText(
    /Troll 1, 63 hp.*AC\s16.*Fortitude\s\+11.*Reflex\s\+4.*Will\s\+3.*Claw \+9 melee/,
  )
  await button(dialog(page), 'Condition').click()
  await button(dialog(page), 'Shaken').click()
  await expect(dialog(page)).toContainText(/Fortitude\s\+9.*Claw \+7 melee/)
  await button(dialog(page), 'Close').click()
  await expect(order(page, 'Troll 1')).toContainText('shaken')
  await expect(order(page, 'Wolf').getByRole('img', { name: 'ally' })).toBeVisible()
  await expect(order(page, 'Troll 2').getByRole('img')).toHaveAccessibleName('enemy')
})

test('a condition comes before a buff on the row, and comes off from there', async ({ app }) => {
  const page = await atTable(app, ['effect Bless 5m on Ilsa +1 morale attack', 'Ilsa sickened 3r'])
  await expect(row(page, 'Ilsa')).toContainText(/Sickened · 3 rounds.*Bless · 5 min/)
  await button(row(page, 'Ilsa'), 'Sickened · 3 rounds').click()
  await button(dialog(page), 'Sickened').click()
  await dialogsClosed(page)
  await expect(row(page, 'Ilsa')).not.toContainText('Sickened')
})

test('the bestiary says what would come, unless the foe is to be plain', async ({ app }) => {
  const page = await atTable(app)
  await button(page, 'Fight').click()
  await dialog(page).getByLabel(/^Foe/).first().fill('tro x2')
  await button(dialog(page), 'Troll').click()
  await expect(dialog(page)).toContainText('Troll · 63 hp · AC 16')
  await dialog(page).getByLabel(/^Foe/).nth(1).fill('Wolf')
  await dialog(page).getByLabel('Ally').nth(1).check()
  await dialog(page).getByLabel('Plain').nth(1).check()
  await button(dialog(page), 'Keep for later').click()
  await button(dialog(page), 'Troll and Wolf').click()
  await button(dialog(page), 'Roll and start').click()
  await expect(order(page, 'Troll 2')).toContainText('63 hp')
  await expect(order(page, 'Wolf').getByRole('img', { name: 'ally' })).toBeVisible()
  await expect(order(page, 'Wolf')).not.toContainText('hp')
})

test('a cloak is worn, and arrives unworn when it is handed over', async ({ app }) => {
  const page = await atTable(app, ['Ilsa wand Magic Missile 32 cl 5', 'Tovan counter Turn Undead 4 daily'])
  await button(page, 'Inventory').click()
  await button(holder(page, 'Ilsa'), 'Add worn item').click()
  await box(dialog(page), 'Name').fill('Cloak of Resistance +1')
  await expect(dialog(page)).toContainText('it gives +1 resistance saves')
  await page.keyboard.press('Enter')
  await expect(button(item(page, 'Cloak of Resistance +1'), 'Take off')).toBeVisible()
  await button(page, 'Hand over Cloak of Resistance +1').click()
  await page.getByRole('menuitem', { name: 'Brann' }).click()
  await expect(holder(page, 'Brann')).toContainText('not worn')
})

test('a wand is used from the inventory, for a charge and no mana', async ({ app }) => {
  const page = await atTable(app, ['Ilsa wand Magic Missile 32 cl 5', 'add Ogre'])
  await button(page, 'Inventory').click()
  await button(item(page, 'Wand of Magic Missile'), 'Use').click()
  await expect(dialog(page)).toContainText('3d4+3')
  await dialog(page).getByRole('button', { name: /^Ogre/ }).click()
  await button(dialog(page), 'Use it').click()
  await box(dialog(page), 'Amount').fill('9')
  await page.keyboard.press('Enter')
  await expect(order(page, 'Ogre')).toContainText('20 hp')
  await expect(box(page, 'Uses left')).toHaveValue('31')
  await button(page, 'Party').click()
  await expectPool(page, 'Ilsa', 31)
})

test('a Fudge mage keeps a daily counter, which is used, set and refilled', async ({ app }) => {
  const page = await atTable(app, [], 'fudge-party.csv')
  await button(page, 'Inventory').click()
  await holder(page, 'Edric')
    .getByRole('button', { name: /^Add potion/ })
    .click()
  await button(dialog(page), 'Counter').click()
  await box(dialog(page), 'Name').fill('Luck')
  await box(dialog(page), 'Uses').fill('4')
  await box(dialog(page), 'It refills at dawn').check()
  await button(dialog(page), 'Add').click()
  await button(item(page, 'Luck'), 'Use').click()
  await expect(box(page, 'Uses left')).toHaveValue('3')
  await write(page, 'Uses left', '1')
  await expect(latest(page)).toContainText('1')
  await type(page, '+1d')
  await expect(box(page, 'Uses left')).toHaveValue('4')
})

test('eight laden characters fit the screen, and the players see their conditions', async ({ app }) => {
  app.cli('import', app.file, samplePath('party.csv'))
  const page = await atTable(
    app,
    [
      ...['Ilsa', 'Tovan', 'Brann'].flatMap((who) =>
        ['set ac 15', 'shaken', 'prone', 'temp 8', 'damage 3 nonlethal', 'damage 2 int', 'drain 1 level'].map(
          (what) => `${who} ${what}`,
        ),
      ),
      'effect Bless 5m on all +1 morale attack',
      ...FIGHT,
      'Troll 1 stunned',
    ],
    'fudge-party.csv',
  )
  const rows = page.getByRole('list', { name: 'Party', exact: true }).getByRole('listitem')
  await expect(rows).toHaveCount(8)
  for (const one of await rows.all()) await expect(one).toBeInViewport({ ratio: 1 })
  await page.keyboard.press('v')
  const players = await app.opened(() => dialog(page).getByRole('button', { name: /^Open/ }).click())
  await expect(players.getByRole('listitem', { name: 'Ilsa' })).toContainText('Shaken')
  await expect(players.getByRole('listitem', { name: 'Maud' })).toBeInViewport({ ratio: 1 })
  await expect(players.getByRole('region', { name: 'Initiative' })).toContainText(/Troll 1\s*Stunned/)
})
