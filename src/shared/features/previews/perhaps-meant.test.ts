import { expect, test } from 'vitest'
import { sampleGame } from '../../testing/game'
import { parseLine } from '../quick-entry/parse'
import { perhapsMeant } from './perhaps-meant'

const { campaign } = sampleGame()
const insteadOf = (line) => perhapsMeant(parseLine(campaign, line).result)?.instead

test('a light with no time is offered its own, and keeps the rest of the line', () => {
  expect(insteadOf('effect torch')).toMatchObject({ name: 'torch', seconds: 3600 })
  expect(insteadOf('effect Lantern hidden')).toMatchObject({ seconds: 6 * 3600, hidden: true })
})

test.each(['add character Zed', 'add a new PC', 'add player Zed'])('“%s” points to the party', (line) => {
  expect(insteadOf(line)).toBe('addCharacter')
})

test.each(['effect torch 10m', 'effect Everburning torch', 'add Goblin', 'add Characterless Horror'])(
  '“%s” is taken at its word',
  (line) => expect(insteadOf(line)).toBeUndefined(),
)
