import * as fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { apply } from '../../engine/apply'
import { answered } from '../../kernel/question'
import { sample, sampleGame, seededDice } from '../../testing/game'
import { anyPlay, start } from '../../testing/generated'
import { applyUnasked } from '../quick-entry/decide'
import { parseLine } from '../quick-entry/parse'
import { lineFor } from './line-for'

/** The campaign that a line leaves, on the dice that an act had. */
function retyped(before, line, { thrown }) {
  const command = { ...parseLine(before, line).result, thrown }
  return applyUnasked(before, command, seededDice(99)).campaign
}

const asStored = (value) => JSON.parse(JSON.stringify(value))

test('every act of a generated game has a line, which with the same dice leaves the same campaign', () => {
  let acts = 0
  fc.assert(
    fc.property(anyPlay, (play) => {
      const game = start(play)
      for (const text of play.lines) {
        const before = game.campaign
        const { kind, script, campaign } = game.try(text)
        if (kind !== 'change') continue
        acts++
        const line = lineFor(before, asStored(script.command))
        expect(line, text).toBeDefined()
        expect(retyped(before, line, script), `${text} → ${line}`).toEqual(campaign)
      }
    }),
    { seed: 7, numRuns: 80, endOnFailure: true },
  )
  expect(acts).toBeGreaterThan(400)
}, 60_000)

const table = sampleGame()
  .import(sample('fudge-party.csv'))
  .do('add Troll', 'add Orc x2', 'Ilsa wand Magic Missile 9', 'effect Torch 1h', 'effect Torch 2h')
const { campaign } = table
const [ilsa, brann, oak, edric, troll, orc1, orc2] = [
  'Ilsa',
  'Brann',
  'Oak',
  'Edric',
  'Troll',
  'Orc 1',
  'Orc 2',
].map((name) => table.creature(name).id)
const item = (start) => Object.values(campaign.items).find(({ name }) => name.startsWith(start)).id

test.each([
  'Ilsa cast Web on Orc 1 saved none hidden taking 10m bonus -2 with Empower, Heighten 5 roll 20 anyway',
  'Ilsa cast Fireball on Orc 1, Orc 2 for 6d6 saved Orc 2 resisted none from Opal defensively concentration total 30 roll 4 save total 17',
  'Ilsa cast Acid Arrow on Troll missed Troll total 30',
  'Edric cast Sleep on Orc 1 roll +−0+ save -2',
  'Ilsa cast Fireball on Orc 1, Orc 2, Troll marking Orc 1, Orc 2 saved, Troll resisted',
  'Troll cast Fireball on Ilsa cl 7 dc 15',
  'Troll full attack Brann roll 3, 19',
  'Troll breathe on Ilsa, Oak for 2d6 fire dc 13 saved Oak',
  'Brann, Oak damage 2d6+3 half fire',
  'Brann damage 9 less dr',
  'Ilsa mana -5',
  'Ilsa set Int 12',
  'Troll set AC 20',
  'Ilsa save will dc 14 roll 9',
  'Ilsa then copy Fly then store Ruby 3',
  'add Goblin x3 init 12 hp 4 hidden, 2 Wolf ally',
  'dismiss Torch #2',
  'alarm Bell in 1d4h stop',
  'effect Heroism 50m on Ilsa +2 morale saves',
  'Brann shaken 1d4r hidden',
  'pass 3d heavy travel watch Brann until 01:00 check 1 in 6 every 4h',
  '+1h30m check 10% every 1h',
  '+3r',
  'rule pool score',
  'rule target -1',
  'rule cost 3 12',
  'rule rate sleep 8',
  'note the door is ajar, anyway',
])('“%s” comes back as it was typed', (line) => {
  expect(lineFor(campaign, asStored(parseLine(campaign, line).result))).toBe(line)
})

describe('an act from a dialog', () => {
  /** Sends it as the page does, going ahead with every question. */
  function given(command, dice) {
    const outcome = apply(campaign, command, dice)
    return outcome.kind === 'question'
      ? given(answered(command, outcome, outcome.choices[0].answer), dice)
      : outcome
  }

  const cast = { type: 'cast', who: ilsa, metamagic: [], from: [], defensively: false, review: true }
  const fireball = { ...cast, spell: 'Fireball', on: [orc1, orc2], roll: 20 }

  test.each([
    ['Ilsa cast Fireball on Orc 1, Orc 2', { ...fireball, roll: undefined }],
    ['Ilsa cast Fireball on Orc 1, Orc 2 for 17 roll 20', { ...fireball, called: 17, marks: {} }],
    [
      'Ilsa cast Fireball on Orc 1, Orc 2 marking Orc 2 saved, Orc 1 failed roll 20',
      { ...fireball, marks: { [orc1]: { saved: false }, [orc2]: { saved: true } } },
    ],
    ['Ilsa cast Acid Arrow on Troll anyway', { ...cast, spell: 'Acid Arrow', on: [troll], anyway: true }],
    [
      'Ilsa cast Fireball on Orc 1, Orc 2 marking Orc 1 saved roll 20',
      { ...fireball, marks: { [orc1]: { saved: true } } },
    ],
    [
      'Ilsa cast Fireball on Orc 1, Orc 2 marking Orc 1 failed, Orc 1 overcome, Orc 2 spared roll 20',
      {
        ...fireball,
        marks: { [orc1]: { saved: false, resisted: false, spared: false }, [orc2]: { spared: true } },
      },
    ],
    ['Ilsa cast level 2 roll 1', { ...cast, level: 2, roll: 1, on: undefined }],
    [
      'Edric cast Sleep on Orc 1',
      { type: 'castFudge', who: edric, spell: 'Sleep', on: [orc1], ritual: false, review: true },
    ],
    [
      'Troll cast Fireball on Oak cl 5',
      { type: 'castAsFoe', who: troll, spell: 'Fireball', on: [oak], casterLevel: 5, review: true },
    ],
    [
      `Ilsa use ${campaign.items[item('Wand')].name} on Troll`,
      { type: 'useItem', item: item('Wand'), on: [troll], review: true },
    ],
    ['Troll attack', { type: 'attack', who: troll, full: false, way: 0 }],
    ['Orc 1 attack with javelin', { type: 'attack', who: orc1, full: false, way: 1 }],
    ['Brann damage 5', { type: 'damage', who: [brann], amount: 5, half: false }],
    ['Brann damage 2 con', { type: 'weaken', who: [brann], amount: 2, ability: 'con', drain: false }],
    [
      'Ilsa store Ruby 2',
      {
        type: 'store',
        who: ilsa,
        item: item('Ruby'),
        points: 2,
        then: false,
        sittings: false,
        overlong: false,
      },
    ],
    ['rest 8h', { type: 'rest', seconds: 8 * 3600, watch: [] }],
    ['pass 2d', { type: 'pass', seconds: 2 * 86400, watch: [], pace: 'light', travel: false, study: true }],
    ['+20m', { type: 'advanceUntil', at: campaign.clock + 1200 }],
    ['fight', { type: 'startFight', foes: [], initiatives: {} }],
    ['add Goblin', { type: 'addFoes', name: 'Goblin', hidden: false }],
    [
      'effect Mist shown',
      { type: 'addEffect', name: 'Mist', on: [], hidden: false, modifiers: [], conditions: [] },
    ],
  ])('opens as “%s”', (line, command) => {
    for (const seed of [1, 2, 3]) {
      const { script, campaign: after } = given(command, seededDice(seed))
      expect(lineFor(campaign, asStored(script.command))).toBe(line)
      expect(retyped(campaign, line, script)).toEqual(after)
    }
  })

  test('a risk to life that was accepted is worded as “anyway”', () => {
    const frail = table.copy().do('Ilsa set Con 2').campaign
    expect(lineFor(frail, { ...cast, spell: 'Fireball', confirmed: true })).toBe('Ilsa cast Fireball anyway')
  })

  test.each([
    ['two fields of a sheet change', { type: 'editCharacter', who: ilsa, sheet: { int: 12, con: 9 } }],
    ['initiatives are typed as a fight starts', { type: 'startFight', initiatives: { [ilsa]: 40 } }],
    ['no phrase gives it', { type: 'removeCharacter', who: ilsa }],
  ])('has no line if %s', (_, command) => {
    expect(given(command, seededDice()).kind).toBe('change')
    expect(lineFor(campaign, command)).toBeUndefined()
  })
})

test('no line changes two house rules at once', () => {
  const changes = { mana: { abilityTerm: 'score', recovery: 'scaled' } }
  expect(lineFor(campaign, { type: 'setRules', changes })).toBeUndefined()
})
