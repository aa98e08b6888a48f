import { expect, test } from 'vitest'
import { apply } from '../../engine/apply'
import { Game } from '../../testing/game'
import { commandFor, everyThrow } from '../../testing/spells'
import { planCast } from './cast-plan'
import { oddsOf } from './odds'

const ILSA = `Name,Class,Level,Int,Con,Ranks,Concentration,Fortitude,Max HP,Feats,Spells,Adders
Ilsa,Wizard,5,17,14,8,10,3,24,Empower Spell,Haste; Stoneskin,Ring +2`

test.each([
  ['Haste', [], {}],
  ['Haste with empower', [], { hp: 4 }],
  ['Stoneskin from Ring bonus -2', [], { conDamage: 3 }],
  ['level 5', [], { fortitude: 60 }],
  ['level 0 bonus -8', [], {}],
  ['Haste', ['effect Cunning on Ilsa +4 enhancement int +2 morale saves'], {}],
  ['Haste', ['effect Curse on Ilsa -4 skills -4 saves', 'Ilsa shaken'], {}],
  // The bonus is all that stands between her and death.
  ['Haste', ['effect Vigour on Ilsa +4 enhancement con'], { con: 3 }],
  ['Haste', ['effect Curse on Ilsa -11 con'], {}],
  ['Haste defensively save 17', [], {}],
  ['Haste defensively hurt 4 roll 4 save 1', [], {}],
  ['Haste defensively concentration 8', [], {}],
  ['Haste roll 4 save 17', [], { failure: 15 }],
  ['Haste roll 5', [], { failure: 15 }],
  ['Haste roll 4', [], {}],
  ['Haste save 20', [], {}],
  ['Haste save total 20', [], {}],
  ['Haste save total 21', [], {}],
  ['Haste lost', [], {}],
])('the odds of %s, after %j and with %j, are what all the throws give', (cast, lines, sheet) => {
  const game = new Game().import(ILSA)
  game.try({ type: 'editCharacter', who: game.character('Ilsa').id, sheet })
  const caster = game.do(...lines).character('Ilsa')
  const command = { ...commandFor(game, `Ilsa cast ${cast}`), confirmed: true, rollSave: true }
  const ends = everyThrow((dice) => apply(game.campaign, command, dice))
  const share = (holds) =>
    expect.closeTo(
      ends.reduce((sum, { chance, end }) => sum + (holds(end) ? chance : 0), 0),
      10,
    )
  expect(oddsOf(planCast(game.campaign, caster, command), command)).toEqual({
    lost: share(({ events }) => events.some(({ type }) => type === 'spellLost')),
    works: share(({ events }) => events.some(({ worked }) => worked)),
    harm: share(({ campaign }) => campaign.characters[caster.id].conDamage > caster.conDamage),
    death: share(({ events }) => events.some(({ status }) => status === 'dead')),
  })
})
