import { expect, test } from 'vitest'
import { Game, sample, sampleGame } from '../../testing/game'
import { cast, seatOf } from '../../testing/seated'
import { proposalWords } from './proposals'
import { seatView } from './view'

const fudgeGame = () => new Game().import(sample('fudge-party.csv'))
const fight = (...lines) =>
  sampleGame().do('all init 5', 'Ilsa init 20', 'Tovan init 15', 'add Ogre init 1', ...lines, 'fight')
const listed = (game, name, spell) =>
  seatOf(game, name)
    .view()
    .spells.find((one) => one.name === spell)

test('a player sees their own exact figures', () => {
  const game = sampleGame().do('Ilsa damage 4', 'Ilsa mana 20', 'Ilsa prone')
  expect(seatOf(game, 'Ilsa').view()).toMatchObject({
    calling: 'Wizard 5',
    reserve: { current: 20, max: 31, note: expect.stringMatching(/^full in /) },
    hp: { current: 20, max: 24 },
    effects: [expect.stringMatching(/^Prone/)],
    turn: null,
  })
  expect(seatOf(game, 'Brann').view()).toMatchObject({ reserve: null, spells: [] })
  expect(seatView(game.campaign, 'c999')).toBeNull()
})

test('a seat says whose turn it is, and passes over the hidden in saying who is next', () => {
  const game = fight('add Imp init 17 hidden')
  expect(seatOf(game, 'Ilsa').view().turn).toEqual({ round: 1, acting: 'Ilsa', mine: true, next: false })
  expect(seatOf(game, 'Tovan').view().turn).toEqual({ round: 1, acting: 'Ilsa', mine: false, next: true })
  expect(seatOf(fight('Ilsa hide'), 'Ilsa').view().turn.mine).toBe(true)
})

test('Ilsa’s Fireball has the odds of the rules, plain, empowered and near death', () => {
  const game = sampleGame()
  expect(listed(game, 'Ilsa', 'Fireball')).toEqual({
    name: 'Fireball',
    level: 3,
    does: expect.stringMatching(/^5d6 fire, Reflex 16 half.*600 ft$/),
    cost: '11 mana',
    works: 0.8,
    harm: 0.17,
    harmName: 'Con damage',
  })
  const empowered = () => seatOf(game, 'Ilsa').odds('Fireball', { options: ['Empower'] })
  expect(empowered()).toMatchObject({ cost: '22 mana', works: 0.5, harm: 0.475, aim: 'foes' })
  expect(empowered().options).toEqual(['Empower', 'Extend', 'From Opal', 'From Ring'])
  game.do('Ilsa damage 20')
  expect(empowered()).toMatchObject({ harm: 0.475, harmName: 'death' })
})

test('a cleric is listed every spell that some face of the die would bring off', () => {
  const game = sampleGame()
  expect(listed(game, 'Tovan', 'Flame Strike')).toMatchObject({ cost: '22 mana', works: 0.4 })
  expect(listed(game, 'Tovan', 'Miracle')).toBeUndefined()
})

test('Edric’s Sleep has the odds of the rules, and a ritual is his to tick', () => {
  const game = fudgeGame()
  const sleep = listed(game, 'Edric', 'Sleep')
  expect([sleep.cost, sleep.works, sleep.harm]).toEqual(['10d', 76 / 81, 400 / 81 ** 2])
  const edric = seatOf(game, 'Edric')
  expect(edric.odds('Sleep', { options: ['From an art'] }).works).toBe(15 / 81)
  expect(edric.odds('Fireball').options).toEqual(['As a ritual'])
  expect(edric.take(cast('Fireball', { options: ['As a ritual'], die: '-1' }))).toContain('Fireball fails.')
  expect(listed(game, 'Maud', 'Fireball')).toBeDefined()
})

test('a spell list is kept while turns pass and mana is spent, and follows all that it rests on', () => {
  const game = fight('Ilsa mana 20')
  const spells = () => seatOf(game, 'Ilsa').view().spells
  const first = spells()
  game.do(...Array(9).fill('next'), 'Ilsa cast Magic Missile on Ogre roll 20')
  expect(spells()).toBe(first)
  expect(listed(game.do('Ilsa damage 23'), 'Ilsa', 'Fireball').harmName).toBe('Con damage')
  // 3 Con costs her 10 hit points, and she dies at −10.
  expect(listed(game.do('Ilsa damage 1'), 'Ilsa', 'Fireball').harmName).toBe('death')
  expect(listed(game.do('effect Fog on Ilsa -4 int'), 'Ilsa', 'Fireball').works).toBe(0.7)
  game.withRules('mana', { costs: game.campaign.rules.mana.costs.with(3, 12) })
  expect(listed(game, 'Ilsa', 'Fireball').cost).toBe('12 mana')
})

test('a hidden curse is in no figure, though it decides the cast', () => {
  const game = sampleGame().do('effect Curse on Ilsa -4 int hidden')
  const ilsa = seatOf(game, 'Ilsa')
  expect(ilsa.odds('Fireball')).toEqual(seatOf(sampleGame(), 'Ilsa').odds('Fireball'))
  expect(ilsa.take(cast('Fireball', { die: '5' }), { save: 20 })).toEqual([
    'Fireball fails.',
    'Your mana: 31 → 20.',
  ])
})

test('a hidden foe is refused just as a made-up one is', () => {
  const asked = (game) => seatOf(game, 'Ilsa').command(cast('Fireball', { targets: ['Imp'] }))
  expect(asked(fight('add Imp init 2 hidden'))).toEqual(asked(fight()))
  expect(asked(fight()).code).toBe('unseen')
})

test.each([
  [cast('Fireball', { die: '21' }), /from 1 to 20/],
  [cast('Fireball', { die: '1d20+5' }), /not a throw/],
  [cast('Fireball', { options: ['anyway'] }), /not among your choices/],
  [cast('Fireball', { options: ['Heighten to 4', 'Heighten to 5'] }), /one level only/],
  [cast('Firebal'), /no spell called/],
  [{ kind: 'item', item: 'Opal', targets: [] }, /nothing to use/],
  [{ kind: 'activity', activity: 'light' }, /already/],
  [{ kind: 'initiative', die: '0' }, /from 1 to 20/],
])('%j is refused to the player', (proposed, why) => {
  expect(seatOf(sampleGame(), 'Ilsa').command(proposed).message).toMatch(why)
})

test('what the GM could overrule goes to the GM, and the player is warned', () => {
  const game = sampleGame().do('Ilsa mana 3')
  const ilsa = seatOf(game, 'Ilsa')
  expect(ilsa.odds('Fireball').lines[0]).toMatch(/has 3 mana and needs 11.*The GM would have to allow it/)
  expect(game.try(ilsa.command(cast('Fireball')))).toMatchObject({ code: 'tooLittleMana', liftable: true })
})

test('an initiative is the die and the character’s modifier, typed or rolled', () => {
  const game = sampleGame()
  const count = (die) => {
    seatOf(game, 'Ilsa').take({ kind: 'initiative', die })
    return game.campaign.fight.places[game.character('Ilsa').id].count
  }
  game.dice = () => 7
  expect([count('14'), count(undefined)]).toEqual([16, 9])
  expect(game.do('Wren init roll').events[0].count).toBe(10)
})

test('a result tells how each target fared, and none of a foe’s figures', () => {
  const game = fight('add Imp init 2 hidden')
  const on = ['Ogre', 'Imp'].map((name) => game.creature(name).id)
  game.dice = () => 2
  expect(seatOf(game, 'Ilsa').take(cast('Fireball', { targets: ['Ogre'], die: '5' }), { on })).toEqual([
    'Fireball works.',
    'It comes to 10.',
    'Ogre is hurt.',
    'Your mana: 31 → 20.',
  ])
})

test('a failed cast tells its caster the harm', () => {
  expect(seatOf(sampleGame(), 'Ilsa').take(cast('Fireball', { die: '4' }), { save: 17 })).toEqual([
    'Fireball fails.',
    'Your mana: 31 → 20.',
    'Your hit points: 24 → 14.',
    'You have 3 Con damage.',
  ])
})

test('a potion is drunk from a seat', () => {
  const game = sampleGame().do('Brann potion Cure Light Wounds', 'Brann damage 10')
  const brann = seatOf(game, 'Brann')
  game.dice = () => 4
  const [{ name: item, usable }] = brann.view().items
  expect([usable, brann.take({ kind: 'item', item, targets: [] }).at(-1)]).toEqual([
    true,
    'Your hit points: 37 → 42.',
  ])
})

test('nothing for a seat holds an id', () => {
  const game = fight('Ilsa wand Magic Missile', 'Ilsa cast Shield roll 20')
  const ilsa = seatOf(game, 'Ilsa')
  const sent = [
    ilsa.view(),
    ilsa.odds('Web', { options: ['From Opal'] }),
    ilsa.take(cast('Haste', { die: '20' })),
  ]
  expect(JSON.stringify(sent)).not.toMatch(/\b[cfie]\d+\b/)
})

test('a player chooses a spell’s variant, in either system', () => {
  const ilsa = seatOf(sampleGame(), 'Ilsa')
  const { of, names } = ilsa.odds('Resist Energy').choice
  expect([of, names.toSorted()]).toEqual(['variant', ['acid', 'cold', 'electricity', 'fire', 'sonic']])
  expect(ilsa.odds('Blindness/Deafness', { as: 'deafness' }).does).toMatch(/^deafened/i)
  expect(ilsa.odds('Fireball').choice).toBeNull()
  for (const seat of [ilsa, seatOf(fudgeGame(), 'Edric')])
    expect(seat.command(cast('Resist Energy', { as: 'Cold' }))).toMatchObject({ as: 'cold' })
})

test('a player summons from the spell’s own list, and learns nothing of the bestiary', () => {
  const game = fight()
  const tovan = seatOf(game, 'Tovan')
  const asked = (as) => tovan.command(cast('Summon Monster I', { as })).message.replace(as, '')
  expect(asked('Balor')).toBe(asked('Snark'))
  expect(tovan.odds('Summon Monster I', { as: 'Balor' }).code).toBe('noChoice')
  expect(tovan.odds('Summon Monster I').choice.names).toContain('Small Viper Snake')
  expect(tovan.command(cast('Summon Monster I', { as: 'Small Viper Snake' })).as).toBe('Snake, Small Viper')
})

test('a proposal is put in words', () => {
  expect(
    proposalWords(cast('Fireball', { options: ['Empower'], targets: ['Orc 1', 'Orc 2'], die: '14' })),
  ).toBe('Fireball (Empower) on Orc 1 and Orc 2, rolled 14')
})
