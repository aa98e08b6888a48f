import { expect, test } from 'vitest'
import { defenceWords, idlePhrases } from './defence-words'

test('each kind of defence is said back', () => {
  const typed =
    'fire resistance 10; immune cold, poison; vulnerable sonic; evasion; dr 5/silver; fast heal 2; regen 5 (acid)'
  expect(defenceWords(typed)).toEqual([
    'resist fire 10',
    'immune to cold and poison',
    'vulnerable to sonic',
    'evasion',
    'DR 5/silver',
    'fast healing 2',
    'regeneration 5 (acid)',
  ])
})

test.each([
  ['', []],
  ['immune cold, poison; elf', []],
  ['resistance to acid 10, cold 10', []],
  ['resist acid, cold 10', []],
  ['regeneration 5 (fire, acid)', []],
  ['imune cold', ['imune cold']],
  ['immune fier, cold', ['immune fier']],
  ['immune cold, posion', ['posion']],
  ['resist fire', ['resist fire']],
  ['evasion\nscent', ['scent']],
])('in “%s”, nothing comes of %j', (typed, idle) => {
  expect(idlePhrases(typed)).toEqual(idle)
})
