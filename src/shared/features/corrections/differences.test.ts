import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { sampleGame } from '../../testing/game'
import { anyPlay, played } from '../../testing/generated'
import { differences } from './differences'

function after(...lines) {
  const game = sampleGame()
  return differences(game.campaign, game.do(...lines).campaign).map((one) => Object.values(one).join(' | '))
}

test.each([
  ['+90s', 'The table | Time | Day 1, 08:00:00 | Day 1, 08:01:30'],
  ['Brann damage 5', 'Brann | Hit points | 47 of 47 | 42 of 47'],
  ['Brann shaken', 'Brann | Conditions | none | shaken'],
  ['effect Torch 1h', 'The table | Effects | none | Torch (1 h left)'],
  ['rest until 10:00', 'Brann | Sleep towards healing | none | 2 h'],
  ['add Troll', 'Troll | Presence | not there | there'],
  ['Brann wear Cloak +1 saves', 'Brann | Items | none | Cloak'],
  ['prepare Ambush with Orc', 'The table | Prepared encounters | as it was | changed'],
])('“%s” is told in the GM’s words', (line, words) => {
  expect(after(line)).toContain(words)
})

test('a foe’s attack is told by its target and its result', () => {
  const game = sampleGame().do('add Ogre', 'Brann set ac 18')
  const found = differences(game.campaign, game.do('Ogre attack Brann roll 2').campaign)
  expect(found.map(({ what, after }) => `${what}: ${after}`)).toEqual([
    'Target: Brann',
    'Latest attack: Greatclub 10 (miss)',
  ])
})

test('a changed table of the house rules is named beside the figures that it moves', () => {
  expect(after('rule rate light 7', '+1h')).toContainEqual(expect.stringMatching(/^The table .*, 5, .*, 7, /))
})

test('there are none only between campaigns that are the same', () => {
  const stored = (campaign) => JSON.parse(JSON.stringify({ ...campaign, nextId: 0 }))
  fc.assert(
    fc.property(anyPlay, (play) => {
      const states = played(play).history.map(({ campaign }) => campaign)
      for (const [at, state] of states.slice(1).entries()) {
        expect(differences(state, stored(state))).toEqual([])
        if (differences(states[at], state).length === 0) expect(stored(state)).toEqual(stored(states[at]))
      }
    }),
    { seed: 5, numRuns: 15 },
  )
})
