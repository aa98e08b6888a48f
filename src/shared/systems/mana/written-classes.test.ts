import { expect, test } from 'vitest'
import { partyCsv } from '../../features/party/party-csv'
import { Game, sampleGame } from '../../testing/game'
import { classWords } from '../../world/sheets/sheet'
import { NEW_CLASS } from './house-rules'

const imported = (calling, level = '', game = new Game()) =>
  game.import(`Name,Class,Level\nAnn,"${calling}",${level}`)

function withOwnClass(name) {
  const game = new Game()
  return game.withRules('mana', { classes: [...game.campaign.rules.mana.classes, { ...NEW_CLASS, name }] })
}

test.each([
  ...[
    'Wizard (Evoker)',
    'Evoker',
    'Elven wizard',
    'Wizzard',
    'Magic-user',
    'Specialist Wizard: Evocation',
  ].map((one) => [one, '5', 'Wizard 5']),
  ...[
    'Wizard (5)',
    '5th-level wizard',
    'Level 5 Elf Wizard',
    'Wizard 5 (Evoker)',
    'Wizard (Evoker) 5',
    'Wizard lvl. 5',
    'Wizard-5',
    'Wizard, 5th level',
    'Half-elf Wiz5',
  ].map((one) => [one, '', 'Wizard 5']),
  ...[
    'Wiz5/Ftr2',
    'Wizard 5 Fighter 2',
    'Wizard (5), Fighter (2)',
    'Wizard/Fighter 5/2',
    'Wizard/Fighter (5/2)',
    'Wizard 5 & Fighter 2',
  ].map((one) => [one, '', 'Wizard 5 / Fighter 2']),
  ['Fighter/Wizard', '2/3', 'Fighter 2 / Wizard 3'],
  ['Cleric of Pelor', '3rd', 'Cleric 3'],
  ['Sorceror', '4', 'Sorcerer 4'],
  ['Wizard 5 / Wizard of the Tower 2', '', 'Wizard 5 / Wizard of the Tower 2'],
  ['Warlock (5)', '', 'Warlock 5'],
])('%s at level “%s” is %s', (calling, level, meant) => {
  expect(classWords(imported(calling, level).character('Ann'))).toBe(meant)
})

test.each(['Cleric (Healing, Sun)', 'Cleric 3 (Healing/Sun)'])('%s has those domains', (calling) => {
  expect(imported(calling, 3).character('Ann').magic.domains).toEqual(['Healing', 'Sun'])
})

test('a prestige class advances the class in its brackets, however that is written', () => {
  const { classes } = imported('Clr 7 / Wiz 5 / Loremaster (Wiz) 2').character('Ann')
  expect(classes[2]).toEqual({ name: 'Loremaster', level: 2, advances: ['Wizard'] })
})

test('what was understood is said, in an import, of a new character and after “set”', () => {
  const said = '“Wizard (Evoker)” is read as Wizard, leaving out “Evoker”.'
  const sheet = { name: 'Ann', classes: [{ name: 'Wizard (Evoker)' }] }
  expect(imported('Wizard (Evoker)').said).toContain(`${said} Ann: no level is given, so 1 is assumed.`)
  expect(new Game().do({ type: 'addCharacter', sheet }).said).toContain(said)
  expect(sampleGame().do('tovan set class Wizard (Evoker)').said).toContain(said)
})

test.each(['Warlock', 'Ex-Paladin', 'Red Wizard'])(
  '%s is said to give no mana, as a fighter is not',
  (name) => {
    expect(imported(`Fighter 1 / ${name} 5`).events[0].arrivals[0].doubts).toEqual([
      expect.stringContaining(`“${name}” gives no mana.`),
    ])
  },
)

test('the GM’s own class of that name wins', () => {
  expect(classWords(imported('Necromancer', 5, withOwnClass('Necromancer')).character('Ann'))).toBe(
    'Necromancer 5',
  )
})

test('a campaign without the GM’s own class takes its CSV, with a note', () => {
  const { campaign } = imported('Witch 5 / Loremaster 1', '', withOwnClass('Witch'))
  expect(new Game().import(partyCsv(campaign)).said).toMatch(
    /“Witch” gives no mana.*Mana \d+\/\d+ is left out/,
  )
})

test.each([
  ['8', 8, 0],
  ['+8', 4, 0],
  ['14', 8, 2],
])('Spellcraft %s, at level 5 with Int 18, is %i ranks and a bonus of %i', (cell, ranks, castingBonus) => {
  const game = new Game().import(`Name,Class,Int,Spellcraft\nAnn,Wizard 5,18,${cell}`)
  expect(game.who('Ann').sheet).toMatchObject({ ranks, castingBonus })
  expect(game.said).toContain('is read as')
})
