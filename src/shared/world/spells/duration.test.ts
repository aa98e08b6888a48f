import { expect, test } from 'vitest'
import { isDuration, spellSeconds } from './duration'

test.each([
  ['1r/level', 42],
  ['10m/ level', 4200],
  ['1d4h', 28 * 3600],
  ['1.5 h', 5400],
  ['1 min./level', 420],
  ['10 Min. per Level (D)', 4200],
  ['1 round/caster level', 42],
  ['1 rd/lvl', 42],
  ['an hour a level', 7 * 3600],
  ['One day/level', 7 * 86400],
  ['1 hour, 30 minutes', 5400],
  ['1 round/2 levels', 18],
  ['1 round/ten levels', 6],
  ['1 round + 1 round/level', 48],
  ['1 round + 1 per three levels', 18],
  ['1 hour/level or until discharged', 7 * 3600],
  ['24 hours; see text', 86400],
  ['Concentration, up to 1 min./level', 420],
  ['Concentration (up to 1 round/level)', 42],
  ['Up to 1 round/level', 42],
  ['1 month', 30 * 86400],
])('at caster level 7, %s is %i seconds', (text, seconds) => {
  expect(spellSeconds(text, 7)).toBe(seconds)
})

test.each([
  ['1d4 rounds', 12],
  ['1d4+1 rounds', 18],
  ['2d6r', 24],
  ['1d4x10 minutes', 1200],
  ['1d6 minutes/level', 840],
])('with every die showing 2, at caster level 7, %s is %i seconds', (text, seconds) => {
  expect(spellSeconds(text, 7, () => 2)).toBe(seconds)
})

test.each(['', 'Instantaneous', 'Permanent (D)', 'Concentration + 2 rounds', 'See text', 'Until discharged'])(
  '“%s” is a duration with nothing to time',
  (text) => {
    expect([isDuration(text), spellSeconds(text, 7)]).toEqual([true, undefined])
  },
)

test.each(['1 minuet/level', '10', 'soon', '0r', '1 round/levle', '(D) 1 hour'])(
  '“%s” is no duration',
  (text) => {
    expect(isDuration(text)).toBe(false)
  },
)
