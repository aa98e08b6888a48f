import { describe, expect, test } from 'vitest'
import { Game, sample, sampleGame } from '../../testing/game'
import { parseLine } from './parse'

const game = sampleGame().import('Name,Class\nOld Man Light,Wizard\nTo,Bard')
const id = (name) => game.character(name).id
const read = (text) => parseLine(game.campaign, text).result

test.each([
  ['+1h30m', { type: 'advance', seconds: 5400 }],
  ['+ 2 hours', { type: 'advance', seconds: 7200 }],
  ['+1w', { type: 'advance', seconds: 604800 }],
  ['TO Dawn', { type: 'advanceTo', time: 21600 }],
  ['wr SLEEP', { type: 'chooseActivity', who: [id('Wren')], activity: 'sleep' }],
  ['Ilsa, Oak heavy', { who: [id('Ilsa'), id('Oak')], activity: 'heavy' }],
  ['old man light light', { who: [id('Old Man Light')], activity: 'light' }],
  ['To sleep', { who: [id('To')], activity: 'sleep' }],
  [
    'Ilsa cast Protection from Evil on Wren, Oak roll 5',
    { spell: 'Protection from Evil', on: [id('Wren'), id('Oak')], roll: 5 },
  ],
  ['Tovan cast speak with dead', { spell: 'Speak with Dead' }],
  ['Tovan cast Restoration, Lesser on Ilsa', { spell: 'Restoration, Lesser' }],
  ['Tovan cast lesser restoration', { spell: 'Restoration, Lesser' }],
  ['Ilsa cast Melf’s Acid Arrow', { spell: 'Acid Arrow' }],
  ['il fireb', { type: 'cast', who: id('Ilsa'), spell: 'Fireball' }],
  ['il mag mi roll 3', { spell: 'Magic Missile', roll: 3 }],
  [
    'Ilsa cast web with empower, heighten 5 bonus -2 anyway',
    { metamagic: ['Empower'], heighten: 5, bonus: -2, anyway: true },
  ],
  ['Ilsa cast level 3 total 16', { level: 3, total: 16 }],
  ['Ilsa sleep on Oak', { type: 'cast', spell: 'Sleep', on: [id('Oak')] }],
  ['tov cure light on oak', { spell: 'Cure Light Wounds' }],
  ['Ilsa mana -5', { points: -5, relative: true }],
  ['Ilsa mana 0', { points: 0, relative: false }],
])('reads “%s”', (text, command) => {
  expect(read(text)).toMatchObject(command)
})

test.each([
  ['', 'The line is empty.'],
  ['+0h', 'That is no time at all'],
  ['-1h', 'The clock moves only forwards'],
  ['10m', 'To move the clock, type “+10m”.'],
  ['wait 2 hours', 'To move the clock, type “+2 hours”.'],
  ['+1x', 'Expected a length of time'],
  ['+36600d', 'more than 100 years'],
  ['to 25:00', 'Expected a time'],
  ['Ilza sleep', 'There is no character called “Ilza”. Did you mean Ilsa?'],
  ['O sleep', '“O” could be Oak or Old Man Light.'],
  ['Ilsa cast Firebal1', 'Did you mean Fireball?'],
  ['Ilsa cast Fireball roll 21', 'A d20 roll must be a whole number from 1 to 20, not 21.'],
  ['Ilsa cast Fireball roll 5 save 0', 'from 1 to 20, not 0'],
  ['Ilsa cast Fireball roll 5 roll 6', '“roll 6” makes no sense there.'],
  ['Ilsa cast level 31', 'from 0 to 30'],
  ['Ilsa cast constructor', 'There is no spell called'],
  ['Ilsa juggle', '“juggle” is not something a character can do.'],
  ['Ilsa dam 5', 'Did you mean damage?'],
  ['Ilsa fly', 'Fly is not in Ilsa’s spellbook.'],
  ['Ilsa mana 32', 'runs from 0 to 31'],
  ['all cast Light', 'one person at a time'],
  ['x'.repeat(1001), 'at most 1000 characters'],
])('refuses “%s”, naming the cause', (text, cause) => {
  const trial = game.copy()
  expect(trial.refusal(text)).toContain(cause)
  expect(trial.campaign).toBe(game.campaign)
})

test('“all” passes over those to whom a phrase cannot apply', () => {
  expect(
    sampleGame()
      .do('all mana 1')
      .json.characters.map(({ mana }) => mana?.current),
  ).toEqual([1, 1, 1, 1, 1, undefined])
})

test.each([
  ['Il', 'Ilsa '],
  ['Ilsa ca', 'Ilsa cast '],
  ['Ilsa cast Sto', 'Ilsa cast Stoneskin '],
  ['Ilsa cast Fireball from O', 'Ilsa cast Fireball from Opal '],
])('completes “%s”', (text, line) => {
  expect(parseLine(game.campaign, text).completions[0].line).toBe(line)
})

test('a number and “all” are never taken as the start of something longer', () => {
  const fight = sampleGame().do('add Goblin x10', 'remove Goblin 1')
  expect([fight.try('Goblin 1 damage 5').kind, fight.try('a damage 1').kind]).toEqual(['refusal', 'refusal'])
})

test('foes are named by a start and a number, by a range, or all of a kind', () => {
  const { campaign } = sampleGame().do('add Hobgoblin Soldier x3', 'add Orc x5')
  const named = (text) =>
    parseLine(campaign, `${text} damage 1`)
      .result.who.map((who) => campaign.foes[who].name)
      .join()
  expect(['hob 2', 'orc 2-4', 'orcs'].map(named)).toEqual([
    'Hobgoblin Soldier 2',
    'Orc 2,Orc 3,Orc 4',
    'Orc 1,Orc 2,Orc 3,Orc 4,Orc 5',
  ])
})

describe('in a fight, on Ilsa’s turn', () => {
  const fight = sampleGame().do('add Orc x2', 'Ilsa init 99', 'fight')
  const who = (name) => fight.character(name).id
  const parsed = (text) => parseLine(fight.campaign, text)

  test.each([
    ['fireb', { type: 'cast', who: who('Ilsa'), spell: 'Fireball' }],
    ['mag mi roll 3 hidden', { type: 'cast', spell: 'Magic Missile', roll: 3, hidden: true }],
    ['sleep on Brann', { type: 'cast', spell: 'Sleep', on: [who('Brann')] }],
    ['sleep', { type: 'chooseActivity', who: [who('Ilsa')] }],
    ['heal 5', { type: 'heal', who: [who('Ilsa')], amount: 5 }],
    ['heal wren 5', { type: 'heal', who: [who('Wren')], amount: 5 }],
    ['damage oak, sera 7', { type: 'damage', who: [who('Oak'), who('Sera')], amount: 7 }],
    ['?', { type: 'help' }],
    [' Help', { type: 'help' }],
  ])('reads “%s”', (text, command) => {
    expect(parsed(text).result).toMatchObject(command)
  })

  test('the fault named is that of the reading which understood most', () => {
    expect(parsed('fireb roll x').result.message).toBe('Expected the d20 as thrown, not “x”.')
    expect(parsed('heal wren').result.message).toBe('Expected the hit points healed next.')
    expect(parsed('Ilza sleep').result.message).toContain('Did you mean Ilsa?')
  })

  test('the start of a verb or a name is completed, and not cast', () => {
    // Resistance and Touch of Fatigue are hers.
    for (const start of ['res', 'to']) expect(parsed(start).result.kind).toBe('refusal')
  })
})

test('someone’s whole name and a verb is about them, though the name is a keyword', () => {
  const table = sampleGame().import('Name,Class,Max HP\nNote,Bard,9\nAdd,Bard,9')
  table.do('Note damage 1', 'add damage 2', 'note the door is ajar')
  expect([table.who('Note').hp.current, table.who('Add').hp.current]).toEqual([8, 7])
  expect(table.said).toBe('Note: the door is ajar')
  expect(table.refusal('Note cast Firebal1')).toContain('Did you mean Fireball?')
})

test('with nobody to show the sheet to, “help” lists the phrases', () => {
  expect(sampleGame().try('help')).toMatchObject({
    code: 'unchanged',
    message: expect.stringContaining('WHO heal 7'),
  })
})

test('a table is offered its own system’s activities, and understands the other’s', () => {
  const mages = new Game().import(sample('fudge-party.csv'))
  const offered = parseLine(mages.campaign, 'Edric ').completions.map(({ label }) => label)
  expect(['resting', 'active', 'light', 'heavy'].filter((verb) => offered.includes(verb))).toEqual([
    'resting',
    'active',
  ])
  expect(mages.do('Edric light').said).toBe('Edric: Resting.')
  expect(sampleGame().do('Ilsa active').said).toBe('Ilsa: Heavy.')
})

test.each([
  ['heal', 'Expected the hit points healed next.'],
  ['dismiss', 'Name the effect or alarm next.'],
])('on a cleric’s turn, “%s” is a verb that lacks something, and no spell', (line, lack) => {
  expect(sampleGame().do('Tovan init 99', 'fight').refusal(line)).toBe(lack)
})

describe('a verb does not take over a spell or a name that starts like it', () => {
  const table = sampleGame()
    .import('Name,Class,Level,Spells\nRoll,Wizard,5,Fireball\nWand,Wizard,5,Fireball\nSave,Wizard,5,Fireball')
    .do('Ilsa init 99', 'fight')
  const who = (name) => table.character(name).id

  test.each([
    ['tov sa', { type: 'cast', spell: 'Sanctuary' }],
    ['tovan blind', { type: 'cast', spell: 'Blindness/Deafness' }],
    ['tovan blinded', { type: 'impose', condition: 'blinded' }],
    ['ilsa invis', { type: 'cast', spell: 'Invisibility' }],
    ['ilsa invisibility', { type: 'cast', spell: 'Invisibility' }],
    ['ilsa invisible', { type: 'impose', condition: 'invisible' }],
    ['ilsa daze', { type: 'cast', spell: 'Daze' }],
    ['ilsa dazed', { type: 'impose', condition: 'dazed' }],
    ['ilsa sleep total 15', { type: 'cast', spell: 'Sleep' }],
    ['roll fireb', { type: 'cast', who: who('Roll') }],
    ['roll damage 3', { type: 'damage', who: [who('Roll')] }],
    ['roll 2d6', { type: 'rollDice' }],
    ['wand fireb', { type: 'cast', who: who('Wand') }],
    ['wand, oak heal 2', { type: 'heal', who: [who('Wand'), who('Oak')] }],
    ['save save will 12', { type: 'rollSave', who: [who('Save')] }],
    ['save will 12', { type: 'rollSave', who: [who('Ilsa')] }],
  ])('reads “%s”', (text, command) => {
    expect(parseLine(table.campaign, text).result).toMatchObject(command)
  })
})
