import { expect, test } from './fixture'
import { atTable, button, dialog, dialogsClosed, latest, type } from './table'

const TROLLS = ['add Troll x2', 'add Lich hidden', 'Troll 1 init 99', 'Tovan init 98', 'fight']

async function offered(page, text) {
  await dialogsClosed(page)
  await page.keyboard.press('ControlOrMeta+K')
  await page.getByLabel('Quick entry').fill(text)
  return page.getByRole('option')
}

test('a name that is also an act is done by Enter, and looked up by the arrow', async ({ app }) => {
  const page = await atTable(app, TROLLS)
  await type(page, 'prone')
  await expect(latest(page)).toContainText('Prone on Troll 1')

  await expect((await offered(page, 'prone')).nth(1)).toContainText('Look up Prone')
  await page.keyboard.press('ArrowDown')
  await expect(dialog(page)).toContainText('Lying on the ground')
  await page.keyboard.press('Enter')
  await expect(dialog(page)).toContainText('Who has itTroll 1')
})

test('a monster is found by its name, and its special attack by a click', async ({ app }) => {
  const page = await atTable(app, TROLLS)
  const acting = page.getByRole('region', { name: 'Acting' })
  await acting.getByRole('button', { name: /^Look up rend/i }).click()
  await expect(dialog(page)).toContainText('If both claws hit')
  await page.keyboard.press('Escape')
  await expect(button(acting, 'Look up Troll')).toBeVisible()

  await offered(page, 'wight')
  await page.keyboard.press('Enter')
  await button(dialog(page), 'Look up energy drain').click()
  await expect(dialog(page)).toContainText('A hit gives negative levels')
})

test('a spell’s card opens on whoever acts', async ({ app }) => {
  const page = await atTable(app, [...TROLLS, 'next'])
  await (await offered(page, 'hold person')).filter({ hasText: 'Look up Hold Person' }).first().click()
  await expect(page.getByLabel('In the hands of').locator(':checked')).toContainText('Tovan')
})

test('the recap is offered as a fight ends, and its copy is the export', async ({ app }) => {
  const played = [
    'Ilsa cast Fireball roll 19',
    'Troll 1 damage 80 fire',
    'Sera damage 44',
    'Sera heal 9',
    'Oak damage 12',
  ]
  const page = await atTable(app, [
    'begin',
    'note The toll is a goat',
    'note The lich watches',
    ...TROLLS,
    ...played,
    '+2r',
  ])
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write'])
  await page.keyboard.press('Shift+F')
  await button(page, 'Read the recap').click()
  await expect(dialog(page)).toContainText(/A fight with Troll ×2, over in 3 rounds.*It cost Oak 12 hp/s)
  await expect(dialog(page)).not.toContainText(/lich/i)
  await expect(dialog(page)).toContainText('1 line that might give one away')

  await button(page, 'Copy').click()
  await expect(page.getByRole('alert')).toContainText('on the clipboard')
  const copied = await page.evaluate(() => navigator.clipboard.readText())
  expect(copied).toBe(await app.exported(() => button(page, 'Save as Markdown').click()))
})
