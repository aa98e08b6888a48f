import { expect, test } from 'vitest'
import { newCampaign } from '../../engine/campaign'
import { Game } from '../../testing/game'
import { challengeOf } from './challenge'

const NPCS = ['Vex,Wizard 9,no', 'Guard,Warrior 3,no', 'Urchin,Commoner 1,no', 'Twin,Fighter 2 / Wizard 3,no']

function rate(foes, size = 4, level = 7) {
  const party = Array.from({ length: size }, (_, n) => `Hero${n},Fighter ${level},yes`)
  const game = new Game().import(['Name,Class,In party', ...party, ...NPCS].join('\n'))
  game.do(...foes.split(', ').map((foe) => `prepare Test with ${foe}`))
  return challengeOf(game.campaign, Object.values(game.campaign.encounters)[0].foes)
}

// The ratings are the SRD's: kobold 1/4, goblin 1/3, orc 1/2, wolf 1, bugbear 2, ogre and wight 3, troll 5, hill giant 7.
test.each([
  ['Troll', '5'],
  ['Troll x2', '7'],
  ['Troll x3', '8'],
  ['Troll x4', '9'],
  ['Troll x8', '11'],
  ['Hill Giant, Troll', '8'],
  ['Ogre x2, Troll', '7'],
  ['Bugbear x2', '4'],
  ['Wolf x2', '2'],
  ['Wolf x4', '4'],
  ['Goblin', '1/3'],
  ['Kobold x2', '1/2'],
  ['Orc x2', '1'],
  ['Goblin x3', '1'],
  ['Orc x8', '4'],
  ['Vex', '9'],
  ['Twin', '5'],
  ['Guard', '2'],
  ['Urchin', '1/2'],
  // Four wights are 7, and a 7 with a 9 is 10.
  ['Wight x4, Vex', '10'],
  ['Troll hidden, Hill Giant ally, Vex ally, Hero0', '5'],
])('%s is EL %s', (foes, level) => {
  expect(rate(foes).foes.text).toBe(level)
})

test('the working is shown', () => {
  // 2 × log₂(2 × 2^2.5 + 2) = 7.4697
  expect(rate('Troll x2, Imp').foes.why.slice(0, 3)).toEqual([
    'Troll ×2: CR 5 each, 7 together',
    'Imp: CR 2',
    'In all 7.46, so EL 7.',
  ])
})

test('foes with no rating are named, and allies are not', () => {
  expect(rate('Cultist x3, Troll plain, Squire ally')).toMatchObject({
    foes: undefined,
    leftOut: ['Cultist', 'Troll'],
  })
})

test.each([
  ['Troll', 4, 7, 'Easy'],
  ['Troll x2', 4, 7, 'Fair'],
  ['Troll x4', 4, 7, 'Hard'],
  ['Troll x8', 4, 7, 'Very hard'],
  ['Troll x12', 4, 7, 'Overwhelming'],
  ['Troll x3', 6, 8, 'Fair'],
  ['Troll x4', 8, 9, 'Fair'],
  ['Troll', 2, 5, 'Fair'],
])('%s against %i of 7th level, who count as %i, is %s', (foes, size, level, word) => {
  expect(rate(foes, size)).toMatchObject({ party: { level }, difficulty: { word } })
})

test('one goblin is easy at 1st level', () => {
  expect(rate('Goblin', 4, 1).difficulty.word).toBe('Easy')
})

test('a Fudge table is given no figures', () => {
  expect(challengeOf(newCampaign('Test', 'fudge'), [{ name: 'Troll', count: 1 }])).toBeUndefined()
})
