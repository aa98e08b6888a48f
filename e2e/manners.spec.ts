import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import AxeBuilder from '@axe-core/playwright'
import { expect, test } from './fixture'
import { atTable, button, dialog, row, samplePath } from './table'

const BUSY = [
  'Ilsa cast Fireball roll 4 save 17',
  'Ilsa cast Haste roll 9',
  'alarm Patrol in 1h stop',
  'Oak damage 3',
  'undo',
  'rest after 10m',
]
const FIGHT = [
  'add Orc x2 hp 9',
  'add Lich hidden',
  'Ilsa init 99',
  'fight',
  'Orc 1 damage 9',
  'Sera damage 44',
  'effect Fog 3r',
]

const press = (key) => (page) => page.keyboard.press(key)
const click = (name) => (page) => page.getByRole('button', { name }).first().click()
const typeIn = (text) => (page) => page.keyboard.type(text)
const viaPalette = (text) => [press('ControlOrMeta+K'), typeIn(`${text}\n`)]

/** Every view and dialog, as the steps that lead to it from the board. */
const PLACES = {
  board: [],
  'a tip': [(page) => row(page, 'Tovan').getByText('/ 53').hover(), (page) => page.locator('.tip').waitFor()],
  menu: [click('Menu')],
  palette: [press('ControlOrMeta+K'), typeIn('ilsa ')],
  help: [press('?')],
  'mana cast': [click('Cast: Ilsa')],
  'a question': [press('h')],
  'a refusal': [click('Cast: Wren'), click('Roll'), (page) => page.getByRole('alert').waitFor()],
  'Fudge cast': [click('Cast: Edric')],
  sheet: [click(/^Ilsa$/)],
  'a picker': [click(/^Ilsa$/), (page) => page.getByLabel('Add a feat').click()],
  'level up': [click(/^Ilsa$/), click('Level up')],
  'Fudge sheet': [click(/^Edric$/)],
  'new character': [press('a')],
  inventory: [press('i')],
  'new gem': [press('i'), click('Add gem')],
  sitting: [press('i'), click('Store')],
  spells: [press('s'), (page) => page.getByLabel('Find a spell').fill('fire')],
  'new spell': [press('s'), click('New spell')],
  calendar: [press('k')],
  'a day': [press('k'), (page) => page.getByTitle('Day 1', { exact: true }).click()],
  'own calendar': [press('k'), click('Set the calendar'), click('Your own')],
  log: [press('l')],
  note: [press('w')],
  rules: [press('u')],
  'new class': [press('u'), click('Add a class')],
  lab: [press('b'), (page) => page.getByLabel('Draft: pool').selectOption({ index: 1 })],
  report: [press('b'), click('Discard'), click('How they have played'), click('Figures')],
  advance: [press('t')],
  pass: [press('p')],
  effect: [press('e')],
  alarm: [press('Shift+E')],
  foes: [press('Shift+A')],
  combatant: [click(/Orc 2/)],
  export: [press('ControlOrMeta+E')],
  import: [
    press('ControlOrMeta+I'),
    async (page) =>
      (await Promise.all([page.waitForEvent('filechooser'), click('Choose files')(page)]))[0].setFiles(
        samplePath('party.csv'),
      ),
    (page) => page.getByText('The columns of').click(),
  ],
  players: [press('v')],
  backups: [...viaPalette('backups'), click('Back up now')],
  open: [press('ControlOrMeta+O')],
  'new campaign': viaPalette('new campaign'),
  'start a fight': [
    press('Shift+F'),
    (page) => page.getByRole('region', { name: 'Initiative' }).waitFor({ state: 'detached' }),
    press('f'),
  ],
}

async function busyTable(app) {
  app.cli('import', app.file, samplePath('party.csv'), samplePath('fudge-party.csv'))
  expect(app.cli('do', app.file, ...BUSY, ...FIGHT).stderr).toBe('')
  const page = await app.open(app.file)
  await expect(page.getByRole('timer')).toBeVisible()
  return page
}

/** Gives what `inspect` finds wrong in each place. */
async function tour(page, inspect) {
  const findings = []
  for (const [place, steps] of Object.entries(PLACES)) {
    for (const step of steps) await step(page)
    findings.push(...(await inspect(page)).map((finding) => `${place}: ${finding}`))
    await page.mouse.move(0, 0)
    for (let depth = 0; depth < 4; depth++) await page.keyboard.press('Escape')
    await expect(page.getByRole('list', { name: 'Party', exact: true })).toBeVisible()
  }
  return findings
}

async function axeFindings(page) {
  // Legacy mode stays in the one window, which is all that Electron offers.
  const { violations } = await new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ['violations'] })
    .analyze()
  return violations.flatMap(({ id, nodes }) =>
    nodes.slice(0, 3).map(({ html }) => `${id} ${html.slice(0, 140)}`),
  )
}

const sidewaysScrolling = (page) =>
  page.evaluate(() =>
    [document.documentElement, ...document.querySelectorAll('.stage, .veil, .dialog')]
      .filter((box) => box.scrollWidth > box.clientWidth + 1)
      .map((box) => `${box.className || 'the page'} is ${box.scrollWidth - box.clientWidth}px too wide`),
  )

for (const colorScheme of ['dark', 'light'] as const) {
  test(`axe finds nothing in any view or dialog: ${colorScheme}`, async ({ app }) => {
    test.setTimeout(300_000)
    const welcome = await app.open()
    await welcome.emulateMedia({ colorScheme })
    await expect(welcome.getByRole('heading', { name: 'Manaboard' })).toBeVisible()
    expect(await axeFindings(welcome)).toEqual([])

    const page = await busyTable(app)
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' })
    await page.keyboard.press('v')
    const screen = await app.opened(() => click('Open it')(page))
    await screen.emulateMedia({ colorScheme })
    await expect(screen.getByText('Round 1')).toBeVisible()
    expect(await axeFindings(screen)).toEqual([])
    await screen.close()
    await page.keyboard.press('Escape')
    expect(await tour(page, axeFindings)).toEqual([])
  })
}

test('at 200% zoom nothing scrolls sideways', async ({ app }) => {
  test.setTimeout(120_000)
  const page = await busyTable(app)
  await page.setViewportSize({ width: 683, height: 384 })
  expect(await tour(page, sidewaysScrolling)).toEqual([])
})

test('eight characters, the clock, the order and the latest outcome fit 1366×768', async ({ app }) => {
  const page = await busyTable(app)
  const buffs = ['Bless', 'Haste', 'Prayer', 'Mage Armor'].map((spell) => `effect ${spell} 9m on all`)
  app.cli('do', app.file, 'abandon', ...buffs)
  await expect(row(page, 'Maud')).toContainText('Prayer')
  for (const part of [row(page, 'Maud'), button(page, 'Next turn'), page.getByRole('article').first()])
    await expect(part).toBeInViewport({ ratio: 1 })
})

test('thirty characters with the longest names keep every control in reach', async ({ app }) => {
  const names = Array.from({ length: 30 }, (_, index) => `${'Wolfeschlegel'.repeat(15)} ${index}`)
  const csv = join(app.home, 'many.csv')
  writeFileSync(csv, ['Name,Class', ...names.map((name) => `${name},Cleric`)].join('\n'))
  app.cli('import', app.file, csv)
  const page = await atTable(app, ['fight'])
  await expect(button(page, 'Next turn')).toBeInViewport()
  expect(await sidewaysScrolling(page)).toEqual([])
  app.cli('do', app.file, 'end', `${names[29]} init 99`, 'fight')
  await expect(row(page, names[29])).toBeInViewport()
  await button(page, `Cast: ${names[29]}`).click()
  await expect(button(dialog(page), 'Roll')).toBeInViewport()
  await page.keyboard.press('Escape')
  for (const key of ['z', 'v']) {
    await page.keyboard.press(key)
    await expect(dialog(page)).toBeVisible()
    expect(await sidewaysScrolling(page)).toEqual([])
    await page.keyboard.press('Escape')
  }
})
