import { expect, test } from 'vitest'
import { apply } from '../../engine/apply'
import { answered } from '../../kernel/question'
import { Game, loadedDice, seededDice } from '../../testing/game'
import { commandFor, conditions, creature, hp, SURELY, tableWith } from '../../testing/spells'

const FOES = ['add Ogre x2', 'add Vrock', 'add Wight']

const goOn = (command, question) => answered(command, question, question.choices[0].answer)

test.each([
  ['Ilsa cast Fireball on Ogre 1, Ogre 2, Vrock, Brann roll 15', []],
  [`Ilsa cast Scorching Ray on Ogre 1 ${SURELY}`, []],
  [`Ilsa cast Acid Arrow on Ogre 1 ${SURELY}`, ['fight']],
  [`Ilsa cast Color Spray on Ogre 1, Ogre 2, Wight ${SURELY}`, []],
  [`Tovan cast Slay Living on Ogre 1 ${SURELY}`, []],
  [`Tovan cast Mass Cure Light Wounds on Brann, Wight ${SURELY}`, ['Brann damage 20']],
  ['Vrock cast Poison on Ilsa', []],
  ['Ilsa use wand on Ogre 1, Vrock', ['Ilsa wand Magic Missile 5 cl 9']],
  ['Edric cast Fireball on Ogre 1, Ogre 2 for 12 saved Ogre 2 total 6 save 0', []],
])('“%s”, reviewed, lands as shown, with no new die, and as one undo step', (line, lines) => {
  const { campaign } = tableWith(...FOES, ...lines)
  for (const seed of [1, 2, 3]) {
    const game = new Game(campaign)
    const command = { ...commandFor(game, line), review: true }
    const question = apply(campaign, command, seededDice(seed))
    game.dice = loadedDice()
    game.do(goOn(command, question))
    expect(question.result.targets).toMatchObject(
      question.result.targets.map(({ who: { name } }) => ({
        hp: { after: hp(game, name) },
        conditions: conditions(game, name),
      })),
    )
    expect(game.do('undo').campaign).toEqual(campaign)
  }
})

test('a changed save gives a fresh result on the same dice', () => {
  const game = tableWith(...FOES)
  const command = { ...commandFor(game, 'Ilsa cast Fireball on Ogre 1, Ogre 2'), review: true }
  const first = apply(game.campaign, command, loadedDice(15, 1, 1, 4, 4, 4, 4, 4))
  const changed = answered(command, first, { saved: [creature(game, 'Ogre 2').id] })
  const { result } = apply(game.campaign, changed, loadedDice())
  expect([result.amount.value, ...result.targets.map((target) => target.hp.after)]).toEqual([20, 9, 19])
})

test('through a warning and a touch attack, each die is thrown once', () => {
  const game = tableWith(...FOES, 'Ilsa store Ruby', '+3h')
  const dice = loadedDice(8, 15, 1, 2, 3, 4, 5)
  let command = commandFor(game, 'Ilsa cast Shocking Grasp on Ogre 1 defensively anyway')
  for (const code of ['warning', 'touch']) {
    const question = apply(game.campaign, command, dice)
    expect(question.code).toBe(code)
    command = goOn(command, question)
  }
  expect(hp(new Game(apply(game.campaign, command, dice).campaign), 'Ogre 1')).toBe(14)
})

test('Concentration is not rolled again when the save is asked for', () => {
  const game = tableWith()
  const command = commandFor(game, 'Ilsa cast Fireball defensively roll 4')
  const question = apply(game.campaign, command, loadedDice(8))
  game.dice = loadedDice()
  expect(game.do(answered(command, question, { save: 17 })).who('Ilsa').conDamage).toBe(3)
})
