import { expect, test } from 'vitest'
import { sampleGame } from '../../testing/game'
import { preview, SURELY } from '../../testing/spells'
import { planCast } from './cast-plan'

const planOf = (game, name, spell) => planCast(game.campaign, game.character(name), { spell })

test.each([
  [['Spell Focus (Evocation)'], 17],
  [['Spell Focus (Evocation)', 'Greater Spell Focus (Evocation)'], 18],
  [['Spell Focus (Enchantment)'], 16],
])('with %j, Fireball’s save DC is %i', (feats, dc) => {
  expect(planOf(sampleGame().edit('Ilsa', { feats }), 'Ilsa', 'Fireball').saveDc.value).toBe(dc)
})

test('Skill Focus stays in the casting bonus', () => {
  const game = sampleGame().edit('Ilsa', { feats: ['Skill Focus (Spellcraft)'] })
  expect(planOf(game, 'Ilsa', 'Fireball').check.value).toBe(11)
})

test.each([
  [[], '55%'],
  [['Spell Penetration'], '45%'],
  [['Spell Penetration', 'Greater Spell Penetration'], '35%'],
])('with %j, a Vrock resists %s', (feats, chance) => {
  const game = sampleGame().edit('Ilsa', { feats }).do('add Vrock')
  expect(preview(game, 'Ilsa cast Magic Missile on Vrock')).toContain(`Vrock: resists ${chance}.`)
})

test.each([
  ['Chaos', 'Protection from Law'],
  ['Evil', 'Protection from Good'],
  ['Good', 'Protection from Evil'],
  ['Law', 'Protection from Chaos'],
  ['Healing', 'Cure Light Wounds'],
  ['Knowledge', 'Detect Magic'],
])('the %s domain adds a caster level to %s, and none to Bless', (domain, spell) => {
  const game = sampleGame().edit('Tovan', { domains: [domain] })
  expect([spell, 'Bless'].map((one) => planOf(game, 'Tovan', one).casterLevel.value)).toEqual([6, 5])
})

test.each([
  ['Wizard 3 / Cleric 3 / Mystic Theurge 4', 7],
  ['Wizard 5 / Spellwright 2 (Wizard)', 7],
  ['Wizard 5 / Fighter 2', 5],
])('a %s has %i rounds of Haste', (classes, rounds) => {
  const game = sampleGame().import(`Name,Class,Int,Wis,Con,Ranks,Spells\nVex,${classes},17,14,10,8,Haste`)
  expect(game.do(`Vex cast Haste ${SURELY}`).said).toContain(`Haste lasts ${rounds} rounds.`)
})

test('a negative level takes a round from Haste', () => {
  expect(sampleGame().do('Ilsa drain 1 level', 'Ilsa cast Haste roll 15').said).toContain(
    'Haste lasts 4 rounds.',
  )
})
