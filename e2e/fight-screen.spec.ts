import { aim, tile } from './casts'
import { expect, test } from './fixture'
import { atTable, button, dialog, effortOf, latest, row, samplePath, type } from './table'

const order = (page) => page.getByRole('region', { name: 'Initiative', includeHidden: true })
const place = (page, name) => order(page).locator('li').filter({ hasText: name })
const nameIn = (page, name) => place(page, name).locator('button').first()
const panel = (page) => page.getByRole('main').getByRole('region').first()
const BUFFS = ['Bless', 'Prayer', 'Heroism', 'Good Hope', 'Aid', 'Haste'].map(
  (name) => `effect ${name} 9m on all +1 attack`,
)

test('eight laden characters and twenty foes fit 1366×768', async ({ app }) => {
  app.cli('import', app.file, samplePath('party.csv'))
  const page = await atTable(
    app,
    [
      ...[
        'Ilsa set ac 15',
        'Brann set ac 19',
        ...BUFFS,
        'add Troll x4 init 30',
        'add Ogre x15',
        'add Wight hidden',
        'fight',
      ],
      ...['Wren damage 18'],
      ...['Wren prone', 'Wren shaken', 'Wren blinded', 'Wren sickened', 'Ogre 2 stunned', 'Sera prone'],
      'Ilsa cast Fireball on trolls roll 9 for 19',
    ],
    'fudge-party.csv',
  )
  const places = order(page).getByRole('listitem')
  const rows = page.getByRole('list', { name: 'Party', exact: true }).getByRole('listitem')
  await expect(places).toHaveCount(28)
  await expect(rows).toHaveCount(8)
  const ends = [places.first(), places.last(), rows.first(), rows.last()]
  for (const part of [page.getByRole('timer'), panel(page), latest(page), ...ends])
    await expect(part).toBeInViewport({ ratio: 1 })

  for (const condition of ['Dying', 'Prone', 'Shaken', 'Blinded', 'Sickened'])
    await expect(button(row(page, 'Wren'), condition)).toBeInViewport({ ratio: 0.9 })
  await expect(place(page, 'Ogre 2')).toContainText('stunned')
  await expect(latest(page)).toContainText(/Troll 4 (saves|does not save), takes (9|19), (54|44) hp left/)
  const top = async (name) => (await button(page.getByRole('navigation'), name).boundingBox()).y
  expect(await top('Add a character')).toBe(await top('Party'))
})

test('a click shows anyone in the panel, until the turn moves', async ({ app }) => {
  const page = await atTable(app, [
    'all init 5',
    'Ilsa init 20',
    'Tovan init 15',
    'add Troll init 1',
    'fight',
  ])
  await nameIn(page, 'Troll').click()
  await expect(panel(page).getByRole('heading')).toContainText('Troll')
  await row(page, 'Brann').click()
  await expect(panel(page).getByRole('heading')).toContainText('Brann')
  await page.keyboard.press('n')
  await expect(panel(page).getByRole('heading')).toContainText('Tovan')
})

test('a sleeper is woken from the row, and sent back to sleep', async ({ app }) => {
  const page = await atTable(app, ['Tovan sleep', 'add Orc', 'fight'])
  await button(page, 'Wake Tovan').click()
  const activity = page.getByRole('group', { name: 'Tovan activity' })
  await expect(activity).toHaveText('Heavy')
  expect(await effortOf(page, () => button(activity, 'Sleep').click())).toBe(1)
  await expect(activity).toHaveText(/Sleep\s*Wake/)
})

test('targets are picked in the order, and a summoned wolf stands under its caster', async ({ app }) => {
  const page = await atTable(app, ['all init 5', 'Oak init 20', 'add Ogre x3 init 1', 'fight'])
  await aim(page, 'Ilsa', 'fireball')
  for (const name of ['Ogre 1', 'Ogre 2', 'Ogre 3', 'Ogre 2']) await nameIn(page, name).click()
  await expect(dialog(page)).toContainText('On Ogre 1 and Ogre 3')
  await tile(page, 'Ogre 1').click()
  await expect(nameIn(page, 'Ogre 1')).toHaveAttribute('aria-pressed', 'false')
  await expect(nameIn(page, 'Ogre 3')).toHaveAttribute('aria-pressed', 'true')
  await page.keyboard.press('Escape')

  await type(page, 'oak cast summon nature’s ally i as wolf roll 20')
  await expect(order(page).getByRole('listitem').nth(1)).toContainText(/↳\s*Wolf/)
})
