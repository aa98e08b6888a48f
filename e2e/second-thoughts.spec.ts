import { aim, expectLeft, left, mark, result, target, throwDie, tile } from './casts'
import { expect, test } from './fixture'
import { atTable, button, dialog, dialogsClosed, latest, row } from './table'

const OGRES = ['add Ogre x2', 'Ilsa init 99', 'fight']

test('a total typed after a mark, as a sum, is the one that lands, and a mark taken back stays so', async ({
  app,
}) => {
  const page = await atTable(app, OGRES)
  await aim(page, 'Ilsa', 'fireball')
  await page.keyboard.type('ogre 1')
  await tile(page, 'Ogre 1').click()
  await tile(page, 'Ogre 2').click()
  await throwDie(page, '9')
  await mark(page, 'Ogre 1', 'Failed')
  await button(target(page, 'Ogre 2'), 'Saved').press('Space')
  await page.keyboard.type('12+7')
  await expect(left(page)).toHaveText(['10 / 29', '20 / 29'])
  await mark(page, 'Ogre 1', 'Ogre 1: unaffected')
  await mark(page, 'Ogre 1', 'Ogre 1: unaffected')
  await expect(page.getByLabel('Amount')).toBeFocused()
  await page.keyboard.press('Enter')
  await expectLeft(page, { 'Ogre 1': 10, 'Ogre 2': 20 })
})

test('twelve targets are all in sight, and a vrock’s spell resistance is the GM’s to call', async ({
  app,
}) => {
  const page = await atTable(app, ['add Ogre x11', 'add Vrock', 'Ilsa init 99', 'fight'])
  await aim(page, 'Ilsa', 'fireball')
  await page.keyboard.type('vrock, ogres\n')
  await throwDie(page, '9')
  await page.getByLabel('Amount').fill('30')
  await mark(page, 'Vrock', 'Resisted')
  await expect(left(page).first()).toHaveText('115 / 115')
  await mark(page, 'Vrock', 'Overcome')
  await mark(page, 'Vrock', 'Failed')
  // It resists 10 of the fire.
  await expect(left(page).first()).toHaveText('95 / 115')
  await expect(left(page).nth(11)).toBeInViewport({ ratio: 0.9 })
})

test('a cast follows the game as the command line changes it, and lands on whoever is left', async ({
  app,
}) => {
  const page = await atTable(app, ['add Orc', ...OGRES])
  await aim(page, 'Ilsa', 'fireball', ['Orc', 'Ogre 1', 'Ogre 2'])
  app.cli('do', app.file, 'remove orc')
  await expect(tile(page, 'Orc')).toHaveCount(0)
  await throwDie(page, '9')
  await page.getByLabel('Amount').fill('19')
  await mark(page, 'Ogre 1', 'Failed')
  app.cli('do', app.file, 'ilsa stunned', 'remove ogre 2', 'ogre 1 damage 5')
  await expect(left(page)).toHaveText(['5 / 29'])
  await button(page, 'Land it').click()
  await button(page, 'Do it anyway').click()
  await expectLeft(page, { 'Ogre 1': '5 hp' })
})

test('a warning is put once, before the result, and a reload over the result spends nothing', async ({
  app,
}) => {
  const page = await atTable(app, [
    'add Ogre',
    'Ilsa drop Ruby',
    'Ilsa gem Pearl 200gp',
    'Ilsa store Pearl 4',
  ])
  async function castAndBreak() {
    await aim(page, 'Ilsa', 'magic missile', ['Ogre'])
    await throwDie(page, '15')
    await button(page, 'Break it, and go on').click()
    await expect(result(page)).toBeVisible()
  }
  await castAndBreak()
  await page.reload()
  await expect(latest(page)).not.toContainText('Magic Missile')
  await castAndBreak()
  await page.keyboard.type('12\n')
  await expectLeft(page, { Ogre: 17 })
})

test('damage taken, a counterspell and the channeling save’s total are called with the cast', async ({
  app,
}) => {
  const page = await atTable(app)
  await aim(page, 'Ilsa', 'fireball')
  await button(page, 'More…').click()
  await page.getByLabel('Counterspelled').check()
  await expect(dialog(page)).toContainText('100% lost')
  await page.getByLabel('Counterspelled').uncheck()
  await page.getByLabel('Damage taken').fill('8')
  await expect(dialog(page)).toContainText('50% lost')
  await page.getByLabel('Concentration die').fill('11')
  await page.getByLabel('Channeling save total').fill('20')
  await throwDie(page, '4')
  await expect(latest(page)).toContainText(
    /Concentration 11 \+ 10 against 21.*save 20 against 21.*3 Con damage/s,
  )
})

test('a summons waits for its creature, which may be of a lower list, and a ward takes its energy', async ({
  app,
}) => {
  const page = await atTable(app, ['fight'])
  await aim(page, 'Oak', 'summon nature’s ally ii')
  await throwDie(page, '19')
  await expect(dialog(page).getByRole('alert')).toContainText('Choose the creature')
  await page.keyboard.type('wolf')
  await page.keyboard.press('Tab')
  await page.keyboard.type('3\n\n')
  await expectLeft(page, { 'Wolf 1': 13, 'Wolf 3': 13 })

  await aim(page, 'Tovan', 'resist energy')
  await page.getByLabel('Cast as').selectOption({ label: 'Acid' })
  await throwDie(page, '19')
  await expect(latest(page)).toContainText('resistance to acid 10')
})

test('a potion heals its holder, and a wand’s touch that misses costs only the charge', async ({ app }) => {
  const page = await atTable(app, [
    'add Ogre',
    'Ilsa damage 10',
    'Ilsa potion Cure Light Wounds',
    'Ilsa wand Shocking Grasp 5',
  ])
  await button(page, 'Inventory').click()
  await button(page, 'Use').first().click()
  await button(page, 'Use it').dblclick()
  await expect(page.getByLabel('Amount')).toBeFocused()
  await page.keyboard.type('6\n')
  await dialogsClosed(page)
  await button(page, 'Use').click()
  await tile(page, 'Ogre').click()
  await button(page, 'Use it').click()
  await mark(page, 'Ogre', 'Missed')
  await page.keyboard.press('Enter')
  await expectLeft(page, { Ogre: 29 })
  await expect(latest(page)).toContainText('4 charges left')
  await button(page, 'Party').click()
  await expect(row(page, 'Ilsa')).toContainText(/20\s*\/\s*24/)
})

test('a Fudge ritual is told its amount and its saves as it begins', async ({ app }) => {
  const page = await atTable(app, ['add Orc x2 hp 20'], 'fudge-party.csv')
  await aim(page, 'Edric', 'fireball', ['Orc 1', 'Orc 2'])
  await page.getByLabel('Ritual, book').check()
  await page.getByLabel('Amount').fill('8')
  await button(page.getByRole('group', { name: 'Who saves' }), 'Orc 2').click()
  await throwDie(page, '++++')
  await expectLeft(page, { 'Orc 1': '12 hp', 'Orc 2': '16 hp' })
})

test('a shipped spell is edited from its card in the middle of a cast, and lands as edited', async ({
  app,
}) => {
  const page = await atTable(app, OGRES)
  await aim(page, 'Ilsa', 'fireball', ['Ogre 1'])
  await button(page, 'Card').click()
  await button(page, 'Edit').click()
  await page.getByLabel('Outcomes').fill('damage 2/level cold half')
  await button(page, 'Save').click()
  await button(page, 'Done').click()
  await throwDie(page, '9')
  await mark(page, 'Ogre 1', 'Failed')
  await expect(left(page)).toHaveText('19 / 29')
})
