import { expect } from './fixture'
import { card, seated, showSeats } from './proposals'
import { dialogsClosed, row, samplePath } from './table'

const BUSY = [
  'Ilsa cast Fireball roll 4 save 17',
  'Ilsa cast Haste roll 9',
  'alarm Patrol in 1h stop',
  'prepare The bridge with Troll x2',
  'Oak damage 3',
  'undo',
  'rest after 10m',
]
const FIGHT = [
  'add Orc x2 hp 9',
  'add Lich hidden',
  'add Young Red Dragon',
  'Ilsa init 99',
  'fight',
  'Orc 1 damage 9',
  'Sera damage 44',
  'Young Red Dragon full attack Brann roll 20, 2',
  'effect Fog 3r',
]

const press = (key) => (page) => page.keyboard.press(key)
export const click = (name) => (page) => page.getByRole('button', { name }).first().click()
const typeIn = (text) => (page) => page.keyboard.type(text)
const viaPalette = (text) => [press('ControlOrMeta+K'), typeIn(`${text}\n`)]
const showDragon = (page) =>
  page.getByRole('region', { name: 'Initiative' }).getByText('Young Red Dragon').first().click()

/** Every view and dialog, as the steps that lead to it from the board. */
export const PLACES = {
  board: [],
  'a tip': [(page) => row(page, 'Tovan').getByText('/ 53').hover(), (page) => page.locator('.tip').waitFor()],
  menu: [click('Menu')],
  palette: [press('ControlOrMeta+K'), typeIn('ilsa ')],
  help: [press('?')],
  'mana cast': [click('Cast: Ilsa')],
  'a result': [
    click('Cast: Tovan'),
    typeIn('cure light\n15\n'),
    (page) => page.getByText('Land it').waitFor(),
  ],
  'a spell’s card': [press('s'), click(/^Aid$/)],
  'a condition’s card': viaPalette('auseated'),
  'a rule’s card': viaPalette('improved grab'),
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
  bestiary: [press('o')],
  'new creature': [press('o'), click('New creature')],
  'a pasted stat block': [press('o'), click('Paste a stat block'), typeIn('Grik: CR 3; hp 14; Str 9')],
  encounters: [press('g')],
  calendar: [press('k')],
  'a day': [press('k'), (page) => page.getByTitle('Day 1', { exact: true }).click()],
  'own calendar': [press('k'), click('Set the calendar'), click('Your own')],
  log: [press('l')],
  recap: [press('Shift+L'), (page) => page.getByText('Spells cast').waitFor()],
  'a correction': [
    ...viaPalette('amend #2 Oak damage 1'),
    (page) => page.getByText('One undo takes').waitFor(),
  ],
  note: [press('w')],
  rules: [press('u')],
  'new class': [press('u'), click('Add a class')],
  lab: [press('b'), (page) => page.getByLabel('Draft: pool').selectOption({ index: 1 })],
  report: [press('b'), click('Discard'), click('How they have played'), click('Figures')],
  advance: [press('t')],
  pass: [press('p')],
  timeline: [...viaPalette('Ilsa copy Fly then copy Slow'), dialogsClosed, press('p')],
  queue: [press('p'), click('Tasks…')],
  effect: [press('e')],
  alarm: [press('Shift+E')],
  foes: [press('Shift+A')],
  combatant: [click(/^Orc 2.*more$/)],
  conditions: [click(/^Orc 2.*more$/), click('Condition')],
  'a foe’s figures': [click(/^Orc 2.*more$/), click('Edit figures')],
  'a foe’s panel': [showDragon],
  'an attack': [showDragon, click(/^(Change|Say which hit)$/)],
  'a breath': [showDragon, click(/^Breath ·/), typeIn('all\n')],
  'new worn item': [press('i'), click('Add worn item')],
  'new wand': [press('i'), click('Add potion')],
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
  'closed seats': [press('v'), click(/^Seats…/)],
  'a seat’s code': [showSeats, click(/^Ilsa (no contact|last contact)/)],
  'a proposal': [
    async (page) => {
      const [ilsa] = await seated(page, 'Ilsa')
      await ilsa({ kind: 'cast', spell: 'Shield', die: '14' })
      await card(page).waitFor()
    },
  ],
  backups: [...viaPalette('backups'), click('Back up now')],
  open: [press('ControlOrMeta+O')],
  'new campaign': viaPalette('new campaign'),
  'start a fight': [
    press('Shift+F'),
    (page) => page.getByRole('region', { name: 'Initiative' }).waitFor({ state: 'detached' }),
    press('f'),
  ],
}

export async function busyTable(app) {
  app.cli('import', app.file, samplePath('party.csv'), samplePath('fudge-party.csv'))
  expect(app.cli('do', app.file, ...BUSY, ...FIGHT).stderr).toBe('')
  const page = await app.open(app.file)
  await expect(page.getByRole('timer')).toBeVisible()
  return page
}

export async function backToBoard(page) {
  await page.mouse.move(0, 0)
  for (let depth = 0; depth < 4; depth++) await page.keyboard.press('Escape')
  await expect(page.getByRole('list', { name: 'Party', exact: true })).toBeVisible()
}

/** Gives what `inspect` finds wrong in each place. */
export async function tour(page, inspect) {
  const findings = []
  for (const [place, steps] of Object.entries(PLACES)) {
    for (const step of steps) await step(page)
    findings.push(...(await inspect(page)).map((finding) => `${place}: ${finding}`))
    await backToBoard(page)
  }
  return findings
}
