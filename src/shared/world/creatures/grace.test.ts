import { expect, test } from 'vitest'
import { sampleGame } from '../../testing/game'
import { allCreatures } from './people'
import { statOf } from './stats'

test.each([
  ['Paladin 2', 16, '+4', 7],
  ['Paladin 2', 6, '+6', 6],
  ['Paladin 2', 12, '-6', 4],
  ['Paladin 1', 16, '+4', 5],
  ['Fighter 2', 16, '+4', 5],
])('%s, with Cha %i %s and +5 on the sheet, saves at +%i', (calling, cha, change, expected) => {
  const { campaign } = sampleGame().do(
    `Brann set class ${calling}`,
    `Brann set cha ${cha}`,
    ...['fortitude', 'reflex', 'will'].map((save) => `Brann set ${save} 5`),
    `effect Splendor on Brann ${change} cha`,
  )
  const brann = allCreatures(campaign).find(({ name }) => name === 'Brann')
  for (const save of ['fortitude', 'reflex', 'will']) expect(statOf(brann, save).value).toBe(expected)
})
