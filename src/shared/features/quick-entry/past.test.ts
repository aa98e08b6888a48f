import { expect, test } from 'vitest'
import { sampleGame } from '../../testing/game'
import { parseLine } from './parse'

const game = sampleGame().import('Name,Class,Max HP\nStrike,Bard,9\nInsert,Bard,9')
const read = (text) => parseLine(game.campaign, text).result

test.each([
  ['strike #2', { type: 'correct', correction: { how: 'strike', entry: 2 } }],
  [
    'Amend #12 Orc 9, Oak damage 3 anyway',
    { type: 'correct', correction: { how: 'amend', entry: 12, line: 'Orc 9, Oak damage 3 anyway' } },
  ],
  ['insert #3 +1h', { type: 'correct', correction: { how: 'insert', entry: 3, line: '+1h' } }],
  ['undo to #7', { type: 'undoTo', entry: 7 }],
  ['undo', { type: 'undo' }],
  ['strike damage 2', { type: 'damage', who: [game.character('Strike').id], amount: 2 }],
  ['insert heal 2', { type: 'heal', who: [game.character('Insert').id], amount: 2 }],
])('reads “%s”', (text, act) => {
  expect(read(text)).toEqual(act)
})

test.each([
  ['amend 2 +1h', 'Expected an entry’s number, such as #12, not “2”.'],
  ['amend #0 +1h', 'Expected an entry’s number, such as #12, not “#0”.'],
  ['amend #2', 'Expected the act next.'],
  ['strike #2 twice', '“twice” makes no sense there.'],
  ['undo to', 'Expected an entry’s number, such as #12 next.'],
])('refuses “%s”', (text, message) => {
  expect(read(text).message).toBe(message)
})
