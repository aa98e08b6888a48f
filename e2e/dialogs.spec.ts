import { readdirSync } from 'node:fs'
import { basename, join } from 'node:path'
import { expect, test } from './fixture'
import { keyboard, mouse } from './hands'
import { LOOPBACK } from './proposals'
import { atTable, dialogsClosed, samplePath } from './table'

const FIGHT = ['add Orc x2 hp 9', 'Ilsa init 99', 'fight']

// Each step is given the hands, and the dialog on top or else the page.
const named = (within, role, name) =>
  within.getByRole(role, { name, exact: typeof name === 'string' }).first()
const box = (within, label) => within.getByLabel(label, { exact: typeof label === 'string' }).first()
const press = (name) => (hands, within) => hands.press(named(within, 'button', name))
const tick = (name) => (hands, within) => hands.press(named(within, 'checkbox', name))
const write = (label, text) => (hands, within) => hands.write(box(within, label), text)
const choose = (label, option) => (hands, within) => hands.choose(named(within, 'combobox', label), option)
const pick = (label, name) => (hands, within) => hands.pick(named(within, 'combobox', label), name)
const menu = (label, item) => (hands, within) => hands.fromMenu(named(within, 'button', label), item)
const sees = (text) => (_, within) => expect(within).toContainText(text)
const logged = (text) => (_, __, page) => expect(page.locator('aside article').first()).toContainText(text)
const closed = (_, __, page) => dialogsClosed(page)

/** For each dialog and each picker on a sheet: the lines played beforehand, and a GM's way through it. */
const STORIES = {
  AddFoesDialog: {
    lines: FIGHT,
    steps: [
      press('Add'),
      write(/^Foe/, 'wol x2'),
      press('Wolf'),
      tick('Roll hp'),
      tick('Hidden'),
      press('Add'),
      logged(/Wolf.*join/),
    ],
  },
  AdderDialog: {
    steps: [
      press('Inventory'),
      press('Add adder'),
      write('Name', 'Ring'),
      write('Rating, 1 to 5', '2'),
      press('Add'),
      logged('Ring'),
    ],
  },
  AdvanceDialog: { steps: [press('To…'), press('dusk'), press('Advance'), logged('moves on 10 h')] },
  AlarmDialog: {
    steps: [
      press('Alarm'),
      write('For', 'Bell'),
      write('In, or at', '2h'),
      tick(/^Stop/),
      press('Set'),
      logged(/Alarm in 2 h: Bell.*stop/s),
    ],
  },
  AttackDialog: {
    lines: ['Brann set ac 19', 'add Troll init 99', 'fight', 'troll attack brann roll 2'],
    steps: [
      press('Change'),
      write('d20', '15'),
      write('Damage', '8'),
      press('Close'),
      press('Deal 8 to Brann'),
      logged('Brann takes 8'),
    ],
  },
  BackupsDialog: {
    steps: [menu('Menu', 'Backups'), press('Back up now'), sees('at your asking'), press(/^Restore/), closed],
  },
  BreathDialog: {
    lines: ['add Young Red Dragon init 99', 'fight'],
    steps: [
      press(/^Breath ·/),
      write('Damage', '21'),
      press('Brann'),
      press('Saved'),
      press('Breathe'),
      logged('Brann takes 10'),
    ],
  },
  CalendarDialog: {
    steps: [
      press('Calendar'),
      press(/^Set the calendar/),
      press('Gregorian'),
      choose('Month', 'March'),
      write('Day', '9'),
      press('Set'),
      logged('today is 9 March 1000'),
    ],
  },
  CastDialog: { steps: [press('Cast: Ilsa'), press('Roll'), logged('Ilsa casts')] },
  ChargedDialog: {
    steps: [
      press('Inventory'),
      press(/^Add potion/),
      press('Scroll'),
      write('Spell', 'magic mi'),
      press('Magic Missile'),
      write('Caster level', '5'),
      press('Add'),
      logged(/Scroll of Magic Missile.*caster level 5/s),
    ],
  },
  ClassDialog: {
    steps: [
      press('House rules'),
      press('Add a class'),
      write('Name', 'Witch'),
      choose('Pool ability', 'Wis'),
      press('Put in the draft'),
      press('Adopt the draft'),
      logged('Witch'),
    ],
  },
  CombatantDialog: {
    lines: FIGHT,
    steps: [press(/^Orc 2.*more$/), write('Amount', '4'), press('Damage'), logged('Orc 2 takes 4 damage')],
  },
  ConditionCardDialog: {
    lines: ['Oak shaken'],
    steps: [
      press('Look up Shaken'),
      sees(/mildest fear.*Who has itOak/s),
      pick('Add someone', 'Ilsa'),
      write('It lasts', '3r'),
      press('Put it on'),
      logged('Shaken on Ilsa'),
    ],
  },
  ConditionDialog: {
    steps: [
      press('24 hp'),
      press('Condition'),
      write('A new one lasts', '3r'),
      press('Shaken'),
      logged(/Shaken on Ilsa.*3 rounds/s),
      press('Remove Shaken'),
      logged(/Shaken.*end/s),
    ],
  },
  CopyDialog: {
    steps: [
      press('Ilsa'),
      pick(/^Copy from/, 'Acid Fog'),
      write('The d20', '9'),
      press('Begin'),
      logged('deciphering Acid Fog'),
    ],
  },
  CorrectionDialog: {
    lines: ['Brann damage 5'],
    steps: [
      press('Change: #2'),
      sees('One undo'),
      write('What happened instead', 'Brann damage 7'),
      sees(/Brann takes 7.*One undo/s),
      press('Change it'),
      logged('corrects #2'),
    ],
  },
  DayDialog: {
    steps: [
      press('Calendar'),
      press('3'),
      write(/^A note/, 'Market'),
      press('Add the note'),
      logged('Day 3: Market'),
    ],
  },
  EffectDialog: {
    steps: [
      press('Effect'),
      write('Name', 'Torch'),
      write('Lasts', '1h'),
      pick('Add someone', 'Oak'),
      pick('Add someone', 'Sera'),
      press('Remove Oak'),
      write('Modifiers', '+1 luck saves'),
      pick('Add a condition', 'Dazzled'),
      press('Start'),
      logged(/Torch on Sera lasts 1 h.*dazzled, \+1 luck saves/s),
    ],
  },
  ExportDialog: {
    steps: [
      menu('Menu', 'Export'),
      async (hands, within, _, app) =>
        expect(await app.exported(() => press(/^CSV/)(hands, within))).toContain('Ilsa'),
    ],
  },
  FightDialog: {
    steps: [
      press('Fight'),
      write('Ilsa', '30'),
      write(/^Foe/, 'Orc x2'),
      press('Roll and start'),
      logged(/Ilsa \(30\).*Orc 2/s),
    ],
  },
  FightNotesDialog: {
    lines: ['prepare The bridge with Troll', 'fight the bridge'],
    steps: [press('The encounter’s notes'), sees('There are no notes'), press('Close'), closed],
  },
  FoeDialog: {
    lines: FIGHT,
    steps: [
      press(/^Orc 2.*more$/),
      press('Edit figures'),
      write('AC', '19'),
      press('Close'),
      sees('AC 19'),
      press('Ally'),
      logged('party’s side'),
    ],
  },
  FreeCastDialog: {
    lines: FIGHT,
    steps: [
      press(/^Orc 2.*more$/),
      press('Cast…'),
      pick('Find a spell', 'Bless'),
      press('Cast'),
      logged('Orc 2 casts Bless'),
    ],
  },
  FudgeCastDialog: {
    party: 'fudge-party.csv',
    steps: [
      press('Cast: Edric'),
      pick('Find a spell', 'Web'),
      press('Maud'),
      write('The 4dF for the cast', '++++'),
      press('Use it'),
      press('Saved'),
      press('Land it'),
      logged(/Edric casts Web on Maud.*Maud saves/s),
    ],
  },
  GearDialog: {
    steps: [
      press('Inventory'),
      press('Add worn item'),
      write('Name', 'headb'),
      press('Headband of Intellect'),
      write('Plus', '2'),
      press('Add'),
      logged(/Headband of Intellect \+2.*\+2 enhancement int/s),
      press('Take off'),
      sees('not worn'),
    ],
  },
  GemDialog: {
    steps: [
      press('Inventory'),
      menu('More for Ruby', 'Rename or edit'),
      write('Name', 'Garnet'),
      press('Save'),
      logged('Ruby is now called Garnet'),
    ],
  },
  HarmDialog: {
    lines: ['Brann damage 9'],
    steps: [press('38/47 hp'), write('Amount', '5'), press('Heal'), logged('now 43 hp')],
  },
  HelpDialog: { steps: [menu('Menu', 'Keys and phrases'), sees('WHO heal 7'), press('Close'), closed] },
  ImportDialog: {
    steps: [
      menu('Menu', 'Import a party'),
      async (hands, within, page) => {
        const asked = page.waitForEvent('filechooser')
        await press(/^Choose files/)(hands, within)
        await (await asked).setFiles(samplePath('fudge-party.csv'))
      },
      press('Import 2 characters'),
      logged('added Edric and Maud'),
    ],
  },
  LevelUpDialog: {
    steps: [
      press('Ilsa'),
      press('Level up'),
      write(/^Mana/, '7'),
      press('Level up'),
      logged(/Wizard 6.*mana dice 7/s),
    ],
  },
  ManaCastDialog: {
    steps: [
      press('Cast: Ilsa'),
      pick('Find a spell', 'Haste'),
      press(/^Opal/),
      press('Wren'),
      press('Oak'),
      write('The d20 for the cast', '9'),
      press('Use it'),
      logged(/Haste on Wren and Oak.*9 \+ 11.*6 from Opal/s),
    ],
  },
  MonsterCardDialog: {
    steps: [
      press(/^Type a line/),
      write('Quick entry', 'manticore'),
      pick('Quick entry', 'Manticore'),
      sees('6d10+24'),
      press('Add to the fight'),
      logged('Manticore joins'),
    ],
  },
  MonsterDialog: {
    steps: [
      menu('More views', 'Bestiary'),
      press('New creature'),
      write('Name', 'Fen Wolf'),
      write('AC', '14'),
      press('Save'),
      logged('Fen Wolf is added'),
    ],
  },
  NewCampaignDialog: {
    steps: [
      menu('Menu', 'New campaign'),
      write('Title', 'Tower'),
      press(/^Fudge/),
      press('Create'),
      closed,
      sees(/Tower.*Nobody is at the table/s),
    ],
  },
  NewCharacterDialog: {
    steps: [
      press('Add a character'),
      write('Name', 'Pip'),
      write('Class', 'Bard'),
      press('Add'),
      logged('Pip joins'),
    ],
  },
  NoteDialog: { steps: [press('Note'), write('The note', 'Rain'), press('Write it'), logged('Note: Rain')] },
  OpenDialog: {
    steps: [menu('Menu', 'Open a campaign'), press(/^Try the sample: Fudge/), closed, sees('Edric')],
  },
  PaletteDialog: {
    steps: [press(/^Type a line/), pick('Quick entry', 'To dawn'), logged('moves on 22 h')],
  },
  PasteDialog: {
    steps: [
      menu('More views', 'Bestiary'),
      press('Paste a stat block'),
      write('Stat block', 'Grik: CR 3; hp 14'),
      press('Check and keep'),
      press('Save'),
      logged('Grik is added'),
    ],
  },
  PlanDialog: {
    steps: [
      press('Rest'),
      press('Sera'),
      press('Oak'),
      write(/^Interrupt/, '3h'),
      press('Sleep'),
      logged(/watch: Sera and Oak.*interrupted/s),
    ],
  },
  PlayersDialog: {
    steps: [
      menu('Menu', 'The players’ screen'),
      press('None'),
      press('Close'),
      logged('The players see no figures'),
    ],
  },
  QuestionDialog: {
    lines: FIGHT,
    steps: [press('+1 hour'), press('Keep it running'), logged('moves on 1 h')],
  },
  RecapDialog: {
    lines: [...FIGHT, 'Orc 1 damage 9', 'end'],
    steps: [press('Read the recap'), sees(/A fight with Orc ×2.*Orc 1 fell/s), press('Done'), closed],
  },
  RuleCardDialog: {
    steps: [
      press(/^Type a line/),
      write('Quick entry', 'improved grab'),
      pick('Quick entry', 'Improved grab'),
      sees('start a grapple for free'),
      press('Done'),
      closed,
    ],
  },
  SeatsDialog: {
    steps: [
      menu('Menu', 'Seats'),
      choose('This computer’s address', LOOPBACK),
      (_, within) => expect(within.getByRole('combobox')).toHaveValue('127.0.0.1'),
      press('Open the seats'),
      press(/^Ilsa/),
      press('Revoke Ilsa’s code'),
      sees('Ilsa’s old code is revoked'),
      press('Close the seats'),
      sees('Open the seats'),
    ],
  },
  SpellCardDialog: {
    steps: [
      press('Cast: Ilsa'),
      pick('Find a spell', 'Fireball'),
      press('Card'),
      sees('5d6 fire, Reflex 16 half, 600 ft, 11 mana'),
      press('Done'),
      sees('Ilsa casts Fireball'),
    ],
  },
  SpellDialog: {
    steps: [
      press('Spells'),
      press('New spell'),
      write('Name', 'Ember'),
      write('Wizard', '1'),
      choose('Save', 'Reflex'),
      press('Save'),
      logged('Ember is added'),
    ],
  },
  QueueDialog: {
    lines: ['Ilsa copy Fly then copy Slow then copy Knock'],
    steps: [
      press(/^Pass days/),
      write('How long', '7'),
      press('Tasks…'),
      press('Sooner: copying Knock'),
      logged('at number 1'),
      press('Take out copying Slow'),
      logged('loses copying Slow'),
      press('Done'),
      sees(/Copying Fly: done.*Copying Knock: left unfinished/s),
      press('Let them pass'),
      logged('passes'),
    ],
  },
  StoreDialog: {
    steps: [
      press('Inventory'),
      press('Store'),
      write('Points', '3'),
      press('Begin'),
      logged(/storing mana in Ruby.*3 mana/s),
    ],
  },
  'a wizard’s pickers': {
    lines: ['Ilsa level up'],
    steps: [
      press('Ilsa'),
      pick('Pick a free spell', 'Alarm'),
      logged('learns Alarm'),
      pick(/^Write one in/, 'Aid'),
      logged('+ Aid'),
      pick('Add a feat', 'Widen Spell'),
      logged('+ Widen Spell'),
    ],
  },
  'a cleric’s picker': { steps: [press('Tovan'), pick('Add a domain', 'Air'), logged('+ Air')] },
  'a mage’s pickers': {
    party: 'fudge-party.csv',
    steps: [
      press('Edric'),
      pick('Buy a starting spell', 'Alarm'),
      logged('Alarm is now in'),
      pick('Scribe a spell', 'Blur'),
      logged('scribing Blur'),
    ],
  },
}

test('every dialog has a story', () => {
  const dialogs = readdirSync(join(import.meta.dirname, '../src/renderer'), { recursive: true })
    .map((path) => basename(path, '.vue'))
    .filter((name) => /^[A-Z]\w+Dialog$/.test(name) && name !== 'FormDialog')
  expect(dialogs.sort()).toEqual(
    Object.keys(STORIES)
      .filter((name) => name.endsWith('Dialog'))
      .sort(),
  )
})

for (const [title, { party, lines, steps }] of Object.entries(STORIES))
  for (const handsOn of [mouse, keyboard])
    test(`${title}, by ${handsOn.name} alone`, async ({ app }) => {
      const page = await atTable(app, lines, party)
      const hands = await handsOn(page)
      const within = page.locator('body:not(:has(.dialog)), .dialog').last()
      for (const step of steps) await step(hands, within, page, app)
    })
