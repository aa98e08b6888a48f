import { expect, test } from 'vitest'
import { loadedDice, sampleGame } from '../../testing/game'
import { preview } from '../../testing/spells'
import { planCast } from './cast-plan'
import { oddsOf } from './odds'

const isLost = (game, line) => game.copy().do(line).said.includes('is lost')

test('the odds of casting defensively', () => {
  const game = sampleGame()
  const plan = planCast(game.campaign, game.character('Ilsa'), { spell: 'Fireball', defensively: true })
  expect(oddsOf(plan).harm).toBeCloseTo(0.1105, 10)
  expect(preview(game, 'Ilsa cast Fireball defensively')[0]).toBe(
    'Ilsa casts Fireball: 11 mana, Concentration DC 18 for casting defensively, DC 16; 35% lost, 52% works, 11.1% Con damage.',
  )
})

test.each(['defensively concentration 7', 'lost'])('“%s” spends the mana, and no check follows', (how) => {
  const game = sampleGame()
  game.dice = loadedDice()
  expect(game.do(`Ilsa cast Fireball ${how}`).said).toContain('Ilsa’s Fireball is lost')
  expect(game.who('Ilsa')).toMatchObject({ mana: { current: 20 }, conDamage: 0 })
})

test.each([
  ['defensively', [], 8],
  ['with empower defensively', ['Empower Spell'], 10],
  ['defensively', ['Combat Casting'], 4],
  ['hurt 6', [], 9],
  ['hurt 6', ['Combat Casting'], 9],
])('Fireball %s, with %j, is kept on %i', (how, feats, least) => {
  const game = sampleGame().edit('Ilsa', { feats })
  const lost = [least - 1, least].map((die) =>
    isLost(game, `Ilsa cast Fireball ${how} concentration ${die} roll 20`),
  )
  expect(lost).toEqual([true, false])
})

test('spell failure is for an arcane spell with gestures', () => {
  const game = sampleGame().edit('Ilsa', { failure: 100 }).edit('Tovan', { failure: 100 })
  const casts = [
    'Ilsa cast Shield',
    'Ilsa cast Feather Fall',
    'Ilsa cast Shield with still',
    'Tovan cast Bless',
  ]
  expect(casts.map((cast) => isLost(game, `${cast} roll 20 anyway`))).toEqual([true, false, false, false])
})

test('a Concentration die with no check to make is refused', () => {
  expect(sampleGame().refusal('Ilsa cast Fireball concentration 7')).toContain('needs no Concentration check')
})
