import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { expectLeft, tile } from './casts'
import { expect, test } from './fixture'
import { button, dialog, dialogsClosed, latest, row, type } from './table'

const SHEETS = `Name,Class,Level,Int,Wis,Cha,Con,Ranks,Max HP,AC,Reflex,Will,Spells,In party
Ilsa,Wizard,7,18,10,10,14,10,33,15,4,5,Fireball; Magic Missile,yes
Tovan,Cleric,7,12,18,13,14,10,52,20,2,9,,yes
Wren,Rogue,7,12,10,16,12,,35,18,9,2,,yes
Oak,Druid,7,10,17,10,13,10,45,17,3,8,,yes
Sera,Paladin,7,10,14,15,14,4,60,21,4,6,,yes
Brann,Fighter,7,10,10,8,16,,70,19,3,2,,yes
Vex,Wizard,7,18,10,10,12,10,26,14,3,5,Fireball; Magic Missile,no`
const DRAGON = 'Young Red Dragon'
const PREPARED = [
  'prepare Bridge with Troll x2',
  'prepare Barrow with Wight x3',
  'prepare Barrow with Vex',
  `prepare Lair with ${DRAGON}`,
]

const panel = (page) => page.getByRole('region', { name: 'Acting' })
const order = (page) => page.getByRole('region', { name: 'Initiative' })

async function start(page, encounter, foe) {
  await page.keyboard.press('g')
  await button(page, `Start ${encounter}`).first().click()
  await turnOf(page, foe)
}

/** Initiative is rolled, so the turns before theirs are passed. */
async function turnOf(page, name) {
  const acting = panel(page).getByRole('heading')
  for (let now = await acting.innerText(); now !== name; now = await acting.innerText()) {
    await page.keyboard.press('n')
    await expect(acting).not.toHaveText(now)
  }
}

async function end(page) {
  await page.keyboard.press('Shift+F')
  await expect(order(page)).toHaveCount(0)
}

test('a 7th-level party fights trolls, wights with a wizard, and a dragon', async ({ app }) => {
  test.setTimeout(120_000)
  const sheets = join(app.home, 'party.csv')
  writeFileSync(sheets, SHEETS)
  expect(app.cli('import', app.file, sheets).stderr).toBe('')
  expect(app.cli('do', app.file, ...PREPARED).stderr).toBe('')
  const page = await app.open(app.file)
  await expect(page.getByRole('timer')).toBeVisible()

  await start(page, 'Bridge', 'Troll 1')
  await type(page, 'full attack brann roll 15, 10, 2')
  await expect(panel(page)).toContainText(/24 hits for \d+ · 19 hits for \d+ · 6 misses · rend hits for \d+/)
  await page.keyboard.press('Enter')
  await expect(panel(page)).toContainText('Dealt to Brann')
  await type(page, 'ilsa cast fireball on trolls roll 19 for 24 saved troll 2')
  await type(page, 'troll 2 damage 20')
  await turnOf(page, 'Troll 2')
  await expect(panel(page)).toContainText('regeneration')
  await expectLeft(page, { 'Troll 1': 63 - 24, 'Troll 2': 63 - 12 - 20 + 5 })
  await type(page, 'trolls damage 80 fire')
  await end(page)
  await type(page, 'all heal 70')

  await start(page, 'Barrow', 'Wight 1')
  await type(page, 'attack sera roll 19')
  await button(panel(page), 'Drain a level').click()
  await expect(latest(page)).toContainText('Sera gains 1 negative level')
  await page.keyboard.press('Enter')
  await expect(panel(page)).toContainText('Dealt to Sera')
  await turnOf(page, 'Vex')
  await expect(button(panel(page), 'Look up Fireball')).toBeVisible()
  await type(page, 'cast magic missile on oak roll 19 for 14')
  await expect(row(page, 'Oak')).toContainText('31')
  await type(page, 'tovan cast cure serious wounds on wight 1 roll 19 for 20 hit saved none')
  await expect(latest(page)).toContainText('reversed for the undead')
  await type(page, 'wights, vex damage 40')
  await end(page)

  await start(page, 'Lair', DRAGON)
  await button(panel(page), 'Breath · 6d10 fire…').click()
  await dialog(page).getByLabel('Damage').fill('30')
  for (const [name, save] of [
    ['Wren', 'Saved'],
    ['Tovan', 'Saved'],
    ['Brann', 'Failed'],
  ]) {
    await tile(page, name).click()
    await button(page.getByRole('group', { name: `${name}’s save` }), save).click()
  }
  await button(page, 'Breathe').click()
  await dialogsClosed(page)
  await page.reload()
  await expectLeft(page, { Wren: 35, Tovan: 52 - 15, Brann: 70 - 30 })
  await type(page, 'full attack sera')
  await expect(panel(page).getByRole('group', { name: 'Rolled' })).toBeVisible()
  await type(page, `${DRAGON} damage 150`)
  await end(page)

  await page.keyboard.press('Shift+L')
  for (const foe of ['Troll', 'Wight', 'Vex', DRAGON]) await expect(dialog(page)).toContainText(foe)
})
