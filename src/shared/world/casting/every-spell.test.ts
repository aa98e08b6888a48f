import { expect, test } from 'vitest'
import { campaign as campaignSchema } from '../../engine/campaign'
import { describe } from '../../engine/describe'
import { Game } from '../../testing/game'
import { creature } from '../../testing/spells'
import { allSpells, spellKey } from '../spells/catalogue'
import { parseOutcomes } from '../spells/reading-outcomes'
import { spokenName, summonable, summonListOf } from './summoning'

const SPELLS = allSpells({ spells: {} })

test('each of the 605 spells has a summary, and outcomes that can be read', () => {
  expect(new Set(SPELLS.map(({ name }) => spellKey(name))).size).toBe(605)
  expect(SPELLS.filter(({ summary }) => !summary)).toEqual([])
  expect(SPELLS.flatMap(({ outcomes }) => parseOutcomes(outcomes).unread)).toEqual([])
})

test('whatever a spell lists to summon is in the bestiary', () => {
  expect(
    SPELLS.flatMap(summonListOf).filter((name) => !summonable({ monsters: {} }, spokenName(name))),
  ).toEqual([])
})

/** Each way has a caster of that level, and a command that cannot fail. */
const WAYS = {
  mana: [
    (level) => `Name,Class,Level,Int,Con,Ranks,Max HP\nVex,Wizard,${level},18,14,4,40`,
    { type: 'cast', total: 99 },
  ],
  review: [
    (level) => `Name,Class,Level,Wis,Con,Ranks,Max HP\nVex,Cleric,${level},18,14,4,40`,
    { type: 'cast', total: 99, review: true },
  ],
  Fudge: [
    (level) => `Name,Class,Int,Thaumatology,Max endurance\nVex,Fudge mage,2,${level},2`,
    { type: 'castFudge', roll: 4, bonus: 20, review: true },
  ],
}

// Each way meets every level and every target, as each level does every target.
test.each([
  [1, 'Brann', 'mana'],
  [1, 'Orc', 'review'],
  [1, 'nobody', 'Fudge'],
  [10, 'Brann', 'Fudge'],
  [10, 'Orc', 'mana'],
  [10, 'nobody', 'review'],
  [20, 'Brann', 'review'],
  [20, 'Orc', 'Fudge'],
  [20, 'nobody', 'mana'],
])(
  'at caster level %i, on %s, by %s, every spell lands and leaves a sound campaign',
  (level, target, way) => {
    const [sheet, command] = WAYS[way]
    const table = new Game()
      .import(sheet(level))
      .import('Name,Class,Level,Con,Max HP\nBrann,Fighter,5,16,47')
      .do('add Orc')
    const [who, on] = [
      table.character('Vex').id,
      target === 'nobody' ? undefined : [creature(table, target).id],
    ]
    const changing = campaignSchema.pick({ characters: true, foes: true, effects: true, fight: true })
    for (const spell of SPELLS) {
      const [as] = summonListOf(spell)
      const outcome = new Game(table.campaign).try({
        ...command,
        who,
        spell: spell.name,
        on,
        as,
        taking: 0,
        anyway: true,
      })
      expect(outcome.message, spell.name).toBeUndefined()
      expect(
        outcome.events.some(({ worked, degree }) => worked || degree >= 0),
        spell.name,
      ).toBe(true)
      expect(changing.safeParse(outcome.campaign).error, spell.name).toBeUndefined()
      expect(JSON.stringify(describe(outcome.events)), spell.name).not.toMatch(/undefined|NaN|Infinity/)
    }
  },
)
