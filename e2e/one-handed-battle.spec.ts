import { left, target, tile } from './casts'
import { expect, test } from './fixture'
import { keyboard, mouse } from './hands'
import { card, seated } from './proposals'
import { atTable, button, dialog, dialogsClosed, expectPool, latest, row } from './table'

const PARTY = ['Ilsa', 'Brann', 'Tovan', 'Wren', 'Oak', 'Sera']
const EVE = [
  'Brann set max hp 300',
  'Brann set ac 10',
  'Brann set reflex 0',
  ...PARTY.map((who, place) => `${who} init ${99 - place}`),
  'effect Haste 12r on all',
  'prepare The pass with Adult Red Dragon init 90',
  'prepare The pass with Ogre x19',
]

for (const handsOn of [mouse, keyboard])
  test(`two rounds against a dragon and its ogres, by ${handsOn.name} alone`, async ({ app }) => {
    test.slow()
    const page = await atTable(app, EVE)
    const [wren, oak] = await seated(page, 'Wren', 'Oak')
    const { press, write, pick, fromMenu, browse } = await handsOn(page)
    const order = page.getByRole('region', { name: 'Initiative' })
    const acting = page.getByRole('region', { name: 'Acting' })
    const log = page.getByRole('region', { name: 'Log', exact: true })
    const starting = (within, words) => within.getByRole('button', { name: new RegExp(`^${words}`) })
    const turn = order.locator('[aria-current]')

    async function finish(words) {
      await press(starting(dialog(page), words))
      await dialogsClosed(page)
    }

    async function playOnTo(name) {
      for (let now = await turn.innerText(); !now.includes(name); now = await turn.innerText()) {
        await press(starting(order, 'Next turn'))
        await expect.poll(() => turn.innerText(), { intervals: [20] }).not.toBe(now)
      }
    }

    await press(button(page, 'Encounters'))
    await press(button(page, 'Start The pass').first())
    await expect(order.getByRole('listitem')).toHaveCount(26)

    await press(starting(acting, 'Cast…'))
    await pick(page.getByRole('combobox', { name: 'Find a spell' }), 'Fireball')
    for (const name of ['Ogre 1', 'Ogre 2', 'Ogre 3']) await press(tile(page, name))
    await write(page.getByLabel('The d20 for the cast'), '14')
    await press(starting(dialog(page), 'Use it'))
    await write(page.getByLabel('Amount'), '20')
    for (const [name, save] of Object.entries({ 'Ogre 1': 'Failed', 'Ogre 2': 'Saved', 'Ogre 3': 'Failed' }))
      await press(button(target(page, name), save))
    await expect(left(page)).toHaveText(['9 / 29', '19 / 29', '9 / 29'])
    await finish('Land it')
    await expectPool(page, 'Ilsa', 20)

    await playOnTo('Dragon')
    await expect(acting).toContainText('frightful presence')
    await fromMenu(starting(acting, 'Target'), 'Brann')
    await press(starting(acting, 'Full:'))
    await press(starting(acting, 'Deal'))
    await expect(latest(page)).toContainText(/Brann takes \d+/)
    await press(starting(page, 'Undo').first())
    await expect(order.getByRole('listitem').filter({ hasText: 'Brann' })).toContainText('300 hp')
    await press(starting(acting, 'Deal'))
    await expect(acting).toContainText('Dealt to Brann')

    await playOnTo('Ilsa')
    await expect(order).toContainText('Round 2')
    await press(starting(acting, 'Condition'))
    await finish('Shaken')
    await expect(row(page, 'Ilsa')).toContainText('Shaken')

    await wren({ kind: 'activity', activity: 'heavy' })
    await oak({ kind: 'activity', activity: 'sleep' })
    await expect(card(page)).toContainText('1 more')
    await press(starting(card(page), 'Take'))
    await expect(card(page)).toContainText('From Oak’s seat')
    await expect(button(card(page), 'Decline')).toBeEnabled()
    await press(button(card(page), 'Decline'))
    await expect(card(page)).toBeHidden()
    await expect(latest(page)).toContainText('Wren')

    await playOnTo('Dragon')
    await press(starting(acting, 'Breath ·'))
    await write(dialog(page).getByLabel('Damage'), '60')
    await press(tile(page, 'Brann'))
    await press(button(dialog(page), 'Failed'))
    await finish('Breathe')
    await expect(latest(page)).toContainText(/takes 60.*massive damage/s)

    const shaken = log.getByRole('listitem').filter({ hasText: 'Shaken on Ilsa' })
    await browse(log, shaken)
    await press(starting(shaken, 'Change:'))
    await write(page.getByLabel(/^What happened/), 'Ilsa sickened')
    await expect(dialog(page)).toContainText(/Sickened.*One undo/s)
    await finish('Change it')

    await page.reload()
    await expect(order).toContainText('Round 2')
    await expect(turn).toContainText('Dragon')
    await expect(row(page, 'Ilsa')).toContainText('Sickened')
    await expect(row(page, 'Ilsa')).not.toContainText('Shaken')
    await expectPool(page, 'Ilsa', 20)
  })
