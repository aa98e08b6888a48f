import { describe, expect, test } from 'vitest'
import { playersView } from '../../features/players/view'
import { sampleGame } from '../../testing/game'
import { creature, hp, SURELY, withDice } from '../../testing/spells'

const WOLF = "Oak cast Summon Nature's Ally I as Wolf roll 15"

const order = (game) => game.json.encounter.order.map(({ name }) => name)
const turn = (game) => `${game.json.encounter.round} ${game.json.encounter.active}`

function until(game, name) {
  while (game.json.encounter.active !== name) game.do('next')
  return game
}

/** Wren, Ilsa, Oak, Brann, Tovan, Sera, and the Ogre. */
const fighting = (name, ...lines) => until(withDice(sampleGame(), 10).do('add Ogre', ...lines, 'fight'), name)

function wolfRounds(game) {
  const turns = Array.from({ length: 50 }, () => turn(game.do('next')))
  return turns.filter((one) => one.endsWith('Wolf')).map((one) => parseInt(one))
}

describe('in a fight', () => {
  test('a Wolf with 13 hit points acts after Oak, and is gone after 4 rounds', () => {
    const game = fighting('Oak').do(WOLF)
    expect(game.json.encounter.order[order(game).indexOf('Oak') + 1]).toMatchObject({
      name: 'Wolf',
      side: 'ally',
      hp: { current: 13 },
    })
    expect(wolfRounds(game)).toEqual([1, 2, 3, 4])
    expect(order(game)).not.toContain('Wolf')
  })

  test.each([
    ['Wren', [1, 2, 3, 4]],
    ['Sera', [2, 3, 4, 5]],
  ])('summoned on %s’s turn, it still follows Oak, in rounds %j', (name, rounds) => {
    const game = fighting(name).do(WOLF)
    expect(order(game)[order(game).indexOf('Oak') + 1]).toBe('Wolf')
    expect(wolfRounds(game)).toEqual(rounds)
  })

  test('dismissed on its own turn, it hands the turn on', () => {
    const game = fighting('Oak').do(`${WOLF.replace('Wolf', 'Wolf x2')}`, 'next')
    expect(turn(game)).toBe('1 Wolf 1')
    expect(turn(game.do("dismiss Summon Nature's Ally I"))).toBe('1 Brann')
    expect(turn(game.do('undo'))).toBe('1 Wolf 1')
  })

  test('a dispel sends it away', () => {
    const game = withDice(fighting('Oak').do(WOLF), 20).do('Tovan cast Dispel Magic on Wolf')
    expect(order(game)).not.toContain('Wolf')
  })

  test('a foe’s is on the foe’s side', () => {
    const game = fighting('Ogre').do('Ogre cast Summon Monster I as fiendish dire rat')
    expect(game.json.encounter.order.at(-1)).toMatchObject({ name: 'Dire Rat', side: 'foe' })
    expect(game.said).toContain('not the fiendish one’s')
  })
})

describe('outside a fight', () => {
  test('it stays for its time', () => {
    const game = sampleGame().do(WOLF)
    expect(hp(game.do('+3r'), 'Wolf')).toBe(13)
    expect(creature(game.do('+1r'), 'Wolf')).toBeUndefined()
  })

  test('one advance is as two', () => {
    const summoned = () => sampleGame().do(WOLF, 'Wolf damage 14', 'Wolf damage 2 nonlethal')
    expect(summoned().do('+2d').campaign).toEqual(summoned().do('+5r', '+172770s').campaign)
  })

  test('in a fight that starts meanwhile, it acts after its caster', () => {
    // By its own initiative it would come before Oak.
    const game = withDice(sampleGame(), 10).do(WOLF, 'add Ogre', 'fight')
    expect(order(game)[order(game).indexOf('Oak') + 1]).toBe('Wolf')
    expect(wolfRounds(game)).toEqual([1, 2, 3, 4])
  })

  test('a mount outlasts a fight, and leaves with its spell', () => {
    const game = sampleGame().do(`Ilsa cast Mount as Pony ${SURELY}`, 'add Ogre', 'fight', 'end')
    expect([hp(game, 'Pony'), creature(game, 'Ogre')]).toEqual([11, undefined])
    expect(creature(game.do('+10h'), 'Pony')).toBeUndefined()
  })
})

test.each([
  'Lich cast Summon Monster II as Wolf',
  'Lich cast Bestow Curse on Brann as con',
  'Lich cast Hold Person on Brann',
  'Lich cast Bane on Ilsa, Brann saved none',
  'Lich cast Aid on Brann',
  'Lich cast Bless',
  'Ogre cast Doom on Brann hidden',
])('the players see nothing of “%s”, now or as it runs', (line) => {
  const [plain, cast] = [0, 1].map(() => fighting('Oak', 'add Lich hidden'))
  cast.do(line.replace('Lich', Object.values(cast.campaign.foes).at(-1).name))
  expect(playersView(cast.campaign)).toEqual(playersView(plain.campaign))
  expect(playersView(cast.do('+2r').campaign)).toEqual(playersView(plain.do('+2r').campaign))
})
