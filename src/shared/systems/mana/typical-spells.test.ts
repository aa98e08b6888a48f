import { expect, test } from 'vitest'
import { Game, sampleGame } from '../../testing/game'
import { findSpell } from '../../world/spells/catalogue'

const npc = (className, level, spells = '') =>
  new Game().import(`Name,Class,Level,Spells\nZed,${className},${level},${spells}`)
const spellsOf = (game) => game.character('Zed').magic.spells

/** How many there are of each spell level, from 0. */
function numbers(game, list) {
  const levels = spellsOf(game).map((spell) => findSpell(game.campaign, spell).levels[list])
  return Array.from({ length: Math.max(...levels) + 1 }, (_, at) => levels.filter((one) => one === at).length)
}

test.each([
  // Identify and four picks, then two a level. Level-0 spells come with the book.
  ['Wizard', 1, 'wizard', [0, 5]],
  ['Wizard', 5, 'wizard', [0, 7, 4, 2]],
  ['Wizard', 20, 'wizard', [0, 7, 4, 4, 4, 4, 4, 4, 4, 8]],
  ['Sorcerer', 1, 'wizard', [4, 2]],
  ['Sorcerer', 6, 'wizard', [7, 4, 2, 1]],
  ['Sorcerer', 40, 'wizard', [9, 5, 5, 4, 4, 4, 3, 3, 3, 3]],
  ['Bard', 1, 'bard', [4]],
  ['Bard', 7, 'bard', [6, 4, 4, 2]],
  ['Bard', 20, 'bard', [6, 5, 5, 5, 5, 5, 4]],
])('a %s %i gets the usual number at each spell level', (className, level, list, usual) => {
  expect(numbers(npc(className, level).do('zed typical spells'), list)).toEqual(usual)
})

test('what they have stays, and counts', () => {
  const game = npc('Sorcerer', 1, 'Grease').do('zed typical spells')
  expect(spellsOf(game)).toContain('Grease')
  expect(numbers(game, 'wizard')).toEqual([4, 2])
  expect(game.refusal('zed typical spells')).toBe('Zed already has as many spells as is typical.')
})

test('a wizard’s picks are spent, and one undo gives them back', () => {
  const game = npc('Wizard', 5)
  const before = game.campaign
  expect(game.do('zed typical').said).toMatch(
    /^Zed is given 12 typical spells\. \(Magic Missile · .*Fireball/,
  )
  expect(game.refusal('zed learn grease')).toContain('owed no free spell')
  expect(game.do('undo').campaign).toEqual(before)
})

test('clerics and druids need none', () => {
  expect(['tovan', 'oak'].map((who) => sampleGame().refusal(`${who} typical spells`))).toEqual([
    'Tovan needs none, and can already cast the whole cleric list.',
    'Oak needs none, and can already cast the whole druid list.',
  ])
})
