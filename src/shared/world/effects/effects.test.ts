import { expect, test } from 'vitest'
import { comingUp } from '../../features/previews/coming-up'
import { Game, sampleGame } from '../../testing/game'

const running = (game) => Object.values(game.campaign.effects).map(({ name }) => name)

function turnsUntilGone(game) {
  while (running(game).length > 0) game.do('next')
  return [game.json.encounter.active, game.json.encounter.round]
}

test.each([
  [0, 20],
  [1, 20],
  [1, 1],
  [7, 20],
  [7, 1],
])(
  'with %i others and initiative %i, a 3-round effect ends at A’s place in round 4',
  (others, initiative) => {
    const game = new Game().do(
      `add A init ${initiative}`,
      ...(others ? [`add Orc x${others} init 10`] : []),
      'fight',
    )
    while (game.json.encounter.active !== 'A') game.do('next')
    expect(turnsUntilGone(game.do('effect Fog 3r'))).toEqual(['A', 4])
  },
)

const hasted = () =>
  sampleGame().do(
    'all init 5',
    'Wren init 20',
    'Ilsa init 10',
    'fight',
    'next',
    'Ilsa cast Haste on Oak roll 9',
  )

test('Ilsa’s Haste from round 1 ends as her place comes up in round 6, even at 0 seconds left', () => {
  expect(turnsUntilGone(hasted())).toEqual(['Ilsa', 6])
  const waiting = hasted().do('+4r', ...Array(5).fill('next'))
  expect(waiting.who('Oak').effects).toEqual([{ name: 'Haste', secondsLeft: 0 }])
  expect(running(waiting.do('end'))).toEqual([])
})

test('it keeps that place when its caster moves or leaves', () => {
  expect(turnsUntilGone(hasted().do('next', 'Ilsa init 30'))).toEqual(['Oak', 6])
  expect(turnsUntilGone(hasted().do('remove Ilsa'))).toEqual(['Oak', 6])
})

test('durations come from the caster level, doubled by Extend, and are whole each time', () => {
  const game = sampleGame().do(
    'Ilsa cast Shield with extend roll 9',
    'Sera cast Bless roll 20',
    'Ilsa cast Web roll 1 save 20',
  )
  expect([game.who('Ilsa').effects, game.who('Sera').effects]).toEqual([
    [
      { name: 'Shield', secondsLeft: 600 },
      { name: 'Bless', secondsLeft: 120 },
    ],
    [{ name: 'Bless', secondsLeft: 120 }],
  ])
  expect(game.do('+2m', 'Sera cast Bless roll 20').who('Sera').effects).toEqual([
    { name: 'Bless', secondsLeft: 120 },
  ])
})

test('one undo restores gem, pool and effect', () => {
  const game = sampleGame().do('Ilsa cast Haste from Opal roll 9')
  expect(game.who('Ilsa')).toMatchObject({ mana: { current: 26 }, effects: [{ name: 'Haste' }] })
  expect(game.do('undo').campaign).toEqual(sampleGame().campaign)
})

test('a torch paused after 20 minutes has 40 left two hours later', () => {
  const game = sampleGame().do('effect Torch 2 60m on Brann', '+20m', 'pause torch', '+2h')
  expect(game.who('Brann').effects).toEqual([{ name: 'Torch 2', secondsLeft: 2400 }])
  expect(running(game.do('unpause torch', '+40m'))).toEqual([])
})

test('an alarm marked to stop halts an advance; another is only reported', () => {
  const game = sampleGame().do('alarm Bell in 1h', 'alarm Guards in the hall at 10:30 stop', '+5h')
  expect(game.time).toBe('10:30:00')
  expect(game.said).toMatch(/moves on 2 h 30 min[^]*Alarm: Bell[^]*Alarm: Guards in the hall/)
})

test('Coming up lists what falls due, and each entry leads there', () => {
  const game = sampleGame().do(
    'Ilsa cast Shield from Ring roll 9',
    'Oak set con damage 1',
    'alarm Bell in 3h',
  )
  const coming = comingUp(game.campaign)
  expect(coming.map(({ label }) => label)).toEqual([
    'Shield ends on Ilsa',
    'Tovan is full',
    'Bell',
    'Wren is full',
    'Oak heals 1 Con',
    'Ring regains a use',
  ])
  expect(game.do(coming[1].reach).time).toBe('10:36:00')
  const fight = hasted()
  expect(fight.do(comingUp(fight.campaign)[0].reach).json.encounter).toMatchObject({
    active: 'Ilsa',
    round: 6,
  })
})

test('a spell cast again starts afresh, in place of the old one', () => {
  const game = sampleGame().do('Ilsa cast Shield roll 9', '+1m', 'Ilsa cast Shield roll 9')
  expect(game.who('Ilsa').effects).toEqual([{ name: 'Shield', secondsLeft: 300 }])
})
