import { describe, expect, test } from 'vitest'
import { partyCsv } from '../../features/party/party-csv'
import { underRules } from '../../features/previews/rules'
import { usageAt } from '../../features/quick-entry/phrases'
import { Game, loadedDice, sample, sampleGame } from '../../testing/game'
import { planFudgeCast } from './cast-plan'
import { fudgeOdds, likelyFudgeCast } from './odds'
import { fudgeSystem } from './system'

const fudgeGame = () => new Game().import(sample('fudge-party.csv'))
const odds = (game, name, choices) => fudgeOdds(planFudgeCast(game.campaign, game.character(name), choices))
const edric = (game) => ({ ...game.who('Edric').fudge, status: game.who('Edric').status })

describe('Edric', () => {
  test('before the roll', () => {
    expect(odds(fudgeGame(), 'Edric', { spell: 'Sleep' })).toMatchObject({
      works: 76 / 81,
      passesOut: (80 * 5) / (81 * 81),
    })
    expect(odds(fudgeGame(), 'Edric', { spell: 'Sleep', from: 'art' }).works).toBe(15 / 81)
  })

  test('two Sleeps: he stays up, then passes out, and wakes with 1', () => {
    const game = fudgeGame().do('Edric cast Sleep roll 0 save -2')
    expect(game.said).toContain('Edric casts Sleep: degree 2. (dice +0 + 4 = 4 against 2')
    expect(edric(game)).toMatchObject({ status: 'ok', endurance: 1, components: 490 })
    expect(game.said).toContain('Sleep lasts 4 min.')
    expect(game.who('Edric').effects).toEqual([])
    expect(edric(game.do('Edric cast Sleep roll +-00 save --00'))).toMatchObject({
      status: 'unconscious',
      endurance: 0,
    })
    expect(edric(game.do('+899s')).status).toBe('unconscious')
    expect(edric(game.do('+1s'))).toMatchObject({ status: 'ok', endurance: 1 })
    expect(edric(game.do('+1h')).endurance).toBe(1)
  })

  test.each(['roll +4', 'roll 0 bonus 8'])('a Fireball with %s does not tire', (dice) => {
    const game = fudgeGame()
    game.dice = loadedDice()
    expect(edric(game.do(`Edric cast Fireball ${dice}`))).toMatchObject({ endurance: 2, components: 410 })
  })

  test('a ritual takes 10 minutes, and tires only on −4', () => {
    const game = fudgeGame().do('Edric cast Fireball ritual roll -1')
    expect([game.time, game.said.includes('Edric’s Fireball fails')]).toEqual(['08:10:00', true])
    expect(edric(game)).toMatchObject({ endurance: 2, components: 410 })
    expect(edric(game.do('Edric cast Web ritual roll -4 save 0')).endurance).toBe(1)
  })

  test('a ritual left running is revealed when it is due', () => {
    const game = fudgeGame().do('Edric cast Web ritual later roll 2')
    expect([game.time, game.said.includes('degree')]).toEqual(['08:00:00', false])
    expect(game.do('Maud cast Light ritual roll 0').said).toMatch(
      /Edric casts Web: degree 3[^]*Maud casts Light/,
    )
  })

  test('study lapses after 30 days, leaves rituals open, and takes 6 hours', () => {
    const game = fudgeGame().do('+30d')
    expect(game.refusal('Edric cast Sleep')).toMatch(/study of Sleep has lapsed.*as a ritual/)
    expect(game.do('Edric cast Sleep ritual roll 0', 'Edric study all').character('Edric').task.seconds).toBe(
      6 * 3600,
    )
    expect(game.do('+6h', '+29d').refusal('Edric cast Sleep roll 4')).toBeUndefined()
  })

  test.each(['Edric set in party no', 'Edric away'])('after “%s”, a pass keeps his study up too', (line) => {
    const lapse = (pass) => fudgeGame().do(line, pass).refusal('Edric cast Sleep roll 4')
    expect(lapse('pass 90d')).toBeUndefined()
    expect(lapse('pass 90d nostudy')).toContain('lapsed')
  })

  test('days spent by pass keep study up, unless the GM says not', () => {
    expect(fudgeGame().do('+31d', 'pass 90d').refusal('Edric cast Sleep roll 4')).toBeUndefined()
    expect(fudgeGame().do('pass 90d nostudy').refusal('Edric cast Sleep roll 4')).toContain('lapsed')
  })
})

test('part periods of rest carry over, walking is no rest, and a full mage banks nothing', () => {
  const game = fudgeGame().do('Maud resting', '+10m', 'Maud active', '+5h', 'Maud sleep', '+5m')
  expect(game.who('Maud').fudge.endurance).toBe(2)
  game.do('+29m', 'Maud cast Light roll 0 save 4', '+14m')
  expect(game.who('Maud').fudge.endurance).toBe(2)
})

test('components go on every attempt, or only on success; too few is refused', () => {
  const failed = (game) => edric(game.do('Edric cast Fireball roll -4 save 4')).components
  expect([failed(fudgeGame()), failed(fudgeGame().do('rule components success'))]).toEqual([410, 500])
  expect(fudgeGame().do('Edric components -420').refusal('Edric cast Fireball')).toBe(
    'Edric has 80d of components and needs 90d.',
  )
})

test.each([
  ['Maud cast Fireball roll 4', 'art'],
  ['Maud cast Fireball ritual roll 0', 'ritualArt'],
  ['Maud cast Sleep from book ritual roll 0', 'ritualBook'],
  ['Edric cast Fireball total 8', 'memory'],
])('“%s” goes by %s', (line, way) => {
  expect(
    fudgeGame()
      .do(line)
      .events.find(({ type }) => type === 'fudgeCast').way,
  ).toBe(way)
})

test.each([
  ['Maud cast Sleep', 'Maud lacks the book aspect. Maud is not attuned to the Eagle.'],
  ['Edric cast Sleep roll 5', 'from −4 to 4'],
  ['Edric cast Sleep total 9', 'At +4, the total runs from 0 to 8.'],
  ['Edric cast Sleep with empower', 'no metamagic'],
  ['Maud attune Web', 'Maud can hold the Forge and 1 other art, at Intelligence 1.'],
  ['Edric attune Web', 'attuning takes 1000d'],
])('“%s” is refused', (line, why) => {
  expect(fudgeGame().refusal(line)).toContain(why)
})

test('scribing takes a day a level, buying none, and attuning ten weeks', () => {
  const game = fudgeGame().do('Edric buy Shield', 'Edric scribe Fly')
  expect([
    game.said.includes('costs 300d'),
    edric(game.do('+71h')).spells.at(-1),
    edric(game.do('+1h')).spells.at(-1),
  ]).toEqual([true, 'Shield', 'Fly'])
  game.do('Edric components +600', 'Edric attune the Skull', 'pass 69d')
  expect([edric(game).arts, edric(game.do('+1d'))]).toMatchObject([
    [],
    { arts: ['Forge', 'Skull'], components: 100 },
  ])
})

test('a spell can be moved to another art', () => {
  expect(
    fudgeGame().do('assign Sleep, Stone to Flesh to Flame').refusal('Maud cast Sleep roll 4'),
  ).toBeUndefined()
})

test('a Fudge campaign rolls 4dF for initiative, and skips a mage who has passed out', () => {
  const game = fudgeGame()
  game.dice = loadedDice(3, 3, 3, 2, 1, 1, 2, 2)
  expect(game.do('fight').json.encounter.order).toMatchObject([
    { name: 'Edric', initiative: 4 },
    { name: 'Maud', initiative: -2 },
  ])
  expect(game.do('cast Sleep roll 0 save -4', 'next', 'next').json.encounter).toMatchObject({
    active: 'Maud',
    round: 2,
  })
})

test('the sample party round-trips', () => {
  const again = new Game().import(partyCsv(fudgeGame().campaign))
  expect(again.json.characters).toEqual(fudgeGame().json.characters)
  expect(again.who('Maud')).toMatchObject({
    mana: null,
    fudge: { endurance: 1, maxEndurance: 3, components: 1200, arts: ['Forge', 'Flame'] },
  })
})

test.each([
  ['Edric', { spell: 'Sleep' }],
  ['Maud', { spell: 'Light', bonus: 5 }],
  ['Maud', { spell: 'Fireball', ritual: true }],
])('the odds for %s, %j are what all 81 × 81 throws give', (name, choices) => {
  const game = fudgeGame()
  const throws = Array.from({ length: 81 }, (_, index) =>
    [27, 9, 3, 1].map((place) => (Math.floor(index / place) % 3) + 1),
  )
  const counted = { works: 0, tires: 0, passesOut: 0 }
  for (const cast of throws)
    for (const save of throws) {
      const trial = game.copy()
      trial.dice = loadedDice(...cast, ...save)
      const { events } = trial.do({ type: 'castFudge', who: game.character(name).id, ...choices })
      counted.works += events.some(({ degree }) => degree >= 0)
      counted.tires += trial.character(name).magic.endurance < game.character(name).magic.endurance
      counted.passesOut += trial.character(name).outUntil !== null
    }
  for (const [key, chance] of Object.entries(odds(game, name, choices)))
    expect(chance * 6561).toBeCloseTo(counted[key], 6)
})

test.each(['', 'ritual'])('a mage’s Limited Wish cures Con damage as a wizard’s does %s', (way) => {
  const game = sampleGame().import(sample('fudge-party.csv')).edit('Ilsa', { conDamage: 3 })
  game.do('Edric buy Limited Wish', 'Edric components 1000')
  expect(game.do(`Edric cast Limited Wish on Ilsa ${way} roll 3 save 4`).who('Ilsa').conDamage).toBe(3)
  expect(game.do(`Edric cast Limited Wish on Ilsa ${way} roll 4`).who('Ilsa').conDamage).toBe(0)
})

test.each([[['spontaneous']], [['book', 'spontaneous']]])(
  'with only arts, Thaumatology 7 and the aspects %j, the hint and the preview count the −4',
  (aspects) => {
    const game = fudgeGame().edit('Maud', { thaumatology: 7, aspects })
    const maud = game.character('Maud')
    // At +3, level 2 needs 0 on the dice, and level 3 needs +1: 31 throws in 81.
    expect(likelyFudgeCast(game.campaign, maud)).toMatchObject({ level: 2, way: 'art' })
    const figures = fudgeSystem.lab.figures(
      underRules(game.campaign, { fudge: { components: 'onSuccess' } }),
      maud,
    )
    expect(figures['average cost of a try at level 3']).toBe('34d')
    expect(game.do('Maud cast level 1 ritual roll 0').said).toContain('as a ritual from an art')
  },
)

test('what a running ritual may spend cannot be spent again', () => {
  const game = fudgeGame().do(
    'rule components success',
    'Edric components 100',
    'Edric cast Fireball ritual later roll 2',
  )
  expect(game.refusal('Edric cast Fireball roll 4')).toBe(
    'Edric has 100d of components, 90d of them held for a ritual, and needs 90d.',
  )
  expect(edric(game.copy().do('Edric stop', 'Edric cast Fireball roll 4')).components).toBe(10)
  expect(edric(game.do('Edric cast Sleep roll 4', '+10m')).components).toBe(0)
})

test('attuning without the spontaneous aspect says first what the art will serve for', () => {
  const game = fudgeGame().do('Edric components 1000')
  expect(game.ask('Edric attune Web').message).toContain('will serve only for rituals')
  expect(game.copy().edit('Edric', { aspects: [] }).ask('Edric attune Web').message).toContain('for nothing')
  expect(
    game
      .copy()
      .edit('Edric', { aspects: ['spontaneous'] })
      .ask('Edric attune Web').kind,
  ).toBe('change')
  expect(game.do('Edric attune Web').said).toContain('will serve only for rituals')
})

test('buying a spell that is being scribed is objected to, and if overruled ends the scribing', () => {
  const game = fudgeGame().do('Edric scribe Fly')
  expect(game.try('Edric buy Fly')).toMatchObject({ code: 'scribing', liftable: true })
  expect(game.do('Edric buy Haste').character('Edric').task.label).toBe('scribing Fly')
  expect(game.do('Edric buy Fly anyway').character('Edric').task).toBeNull()
})

test('a Fudge table is shown its own activities, and either table understands both sets', () => {
  const shown = usageAt(fudgeGame().campaign).filter(({ usage }) => usage.includes('sleep'))
  expect(shown.map(({ usage }) => usage)).toEqual(['WHO sleep | resting | active'])
  expect(fudgeGame().do('Edric resting', 'Edric heavy').said).toBe('Edric: Active.')
  expect(sampleGame().do('Ilsa active').said).toBe('Ilsa: Heavy.')
})

test('the d20’s phrases are listed only where someone plays by it, and work anywhere', () => {
  const listed = ({ campaign }) =>
    usageAt(campaign)
      .map(({ usage, help }) => `${usage} ${help}`)
      .join('\n')
  for (const foreign of [/saving throw/, /negative levels/, /attack/, /Reflex/, /struggle/, /\bmana\b/]) {
    expect(listed(fudgeGame())).not.toMatch(foreign)
    expect(listed(sampleGame())).toMatch(foreign)
  }
  expect(fudgeGame().do('Edric save will 10 total 12').said).toContain('Will')
})

test('one collapse is told once', () => {
  const { said } = fudgeGame().do('Edric cast Fireball roll 0 save -4')
  expect(said).toContain('Edric passes out.')
  expect(said).not.toContain('unconscious')
  expect(fudgeGame().do('Edric set hp 5', 'Edric damage 6 nonlethal').said).toContain('Edric is unconscious.')
})
