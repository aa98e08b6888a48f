import { describe, expect, test } from 'vitest'
import { exactTime } from '../../base/time-of-day'
import { Game, sample, sampleGame } from '../../testing/game'
import { comingUp } from './coming-up'

const fresh = () => sampleGame().do('Tovan mana 53', 'Wren mana 21')
const listed = (game) => comingUp(game.campaign).map(({ at, label }) => `${exactTime(at)} ${label}`)

test('nothing is coming to a party that is full, unhurt and idle', () => {
  expect(listed(fresh())).toEqual([])
})

test('pools, healing, tasks, effects and alarms are listed soonest first', () => {
  const game = fresh()
    .edit('Sera', { conDamage: 2 })
    .do('Wren mana 11', 'Ilsa store Ruby 3', 'effect Torch 1h', 'alarm Patrol at 12:00')
  expect(listed(game)).toEqual([
    '09:00:00 Torch ends',
    '10:00:00 Wren is full',
    '12:00:00 Patrol',
    '14:00:00 Ilsa finishes storing mana in Ruby',
    '06:00:00 Sera heals 1 Con',
  ])
})

test('a mage who passed out will come round, be rested, and have to study', () => {
  const game = new Game().import(sample('fudge-party.csv')).do('Edric cast Fireball roll 0 save -4')
  expect(listed(game)).toEqual([
    '08:15:00 Edric is fully rested',
    '08:15:00 Edric comes round',
    '08:00:00 Edric’s study of 3 spells lapses',
  ])
})

test('an alarm says which it is and whether it stops play, and can be reached', () => {
  const game = fresh().do('alarm Bell in 1h', 'alarm Ambush in 2h stop')
  const [bell, ambush] = comingUp(game.campaign)
  expect([bell.stops, ambush.stops]).toEqual([false, true])
  expect(game.campaign.alarms[bell.about].name).toBe('Bell')
  expect([game.do(bell.reach).time, listed(game)]).toEqual(['09:00:00', ['10:00:00 Ambush']])
})

test('healing is promised to the dying only once they are stable', () => {
  const game = fresh().do('Brann damage 50')
  expect(listed(game)).toEqual([])
  expect(listed(game.do('Brann stable'))).toEqual(['06:00:00 Brann heals 5 hp'])
})

describe('an effect on foes', () => {
  const asleep = () =>
    fresh().do('add Goblin x2 hp 5', 'fight', 'effect Sleep 1m on Goblin 1, Goblin 2 -4 ac')

  test('is listed for those who live, and again for one who is healed', () => {
    const game = asleep().do('Goblin 1 damage 5')
    expect(listed(game)).toEqual(['08:01:00 Sleep ends on Goblin 2'])
    expect(listed(game.do('Goblin 2 damage 9'))).toEqual([])
    expect(listed(game.do('Goblin 1 heal 1'))).toEqual(['08:01:00 Sleep ends on Goblin 1'])
  })

  test('outlasts the fight only on those who live', () => {
    expect(listed(asleep().do('Goblin 1 damage 5', 'end'))).toEqual(['08:01:00 Sleep ends on Goblin 2'])
    expect(asleep().do('Goblin 1 damage 5', 'Goblin 2 damage 5', 'end').campaign.effects).toEqual({})
  })
})

describe('in a fight', () => {
  const fighting = () => fresh().do('all init 5', 'Ilsa init 20', 'fight')

  test('an effect is listed once, among the rest, and is reached by taking turns', () => {
    const game = fighting().do('alarm Guards in 2r', 'effect Fog 3r')
    expect(listed(game)).toEqual(['08:00:12 Guards', '08:00:18 Fog ends'])
    game.do(comingUp(game.campaign)[1].reach)
    expect([game.json.encounter, listed(game)]).toMatchObject([{ active: 'Ilsa', round: 4 }, []])
  })

  test('one more than 20 rounds off is reached by the clock', () => {
    const game = fighting().do('effect Fog 20r', 'effect Smoke 21r')
    expect(comingUp(game.campaign).map(({ reach }) => reach.type)).toEqual(['outlast', 'advanceUntil'])
  })

  test('a paused effect is not coming', () => {
    expect(listed(fighting().do('effect Fog 3r', 'pause Fog'))).toEqual([])
  })

  test('an effect that only waits for its place is due now, and not in the past', () => {
    const game = fighting().do('effect Fog 1r')
    game.do({ type: 'advanceUntil', at: game.campaign.clock + 8, fight: 'keep' })
    expect(listed(game)).toEqual(['08:00:08 Fog ends'])
  })
})

test('a timer of the GM’s on a slain foe is still to come, in the fight and after it', () => {
  const game = sampleGame().do('add Orc', 'fight', 'orc damage 30', 'effect Rises as a wight 1h on orc')
  const labels = () => comingUp(game.campaign).map(({ label }) => label)
  expect(labels()).toContainEqual(expect.stringContaining('Rises as a wight'))
  game.do('end')
  expect(labels()).toContainEqual(expect.stringContaining('Rises as a wight'))
})
