import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { apply } from '../../engine/apply'
import { foresee } from '../../features/previews/foresee'
import { parseLine } from '../../features/quick-entry/parse'
import { loadedDice, sampleGame } from '../../testing/game'
import { anyLine } from '../../testing/generated'

const sitting = () => sampleGame().do('Ilsa store Ruby', '+5h')
const gem = (game, name) => Object.values(game.campaign.items).find((item) => item.name === name)
const commandOf = (game, line) => parseLine(game.campaign, line).result
const preview = (game, line) =>
  foresee(game.campaign, commandOf(game, line))
    .lines.map(({ text }) => text)
    .join(' ')

test.each([
  ['Ilsa cast Shield', 'a cast'],
  ['all sleep', 'another activity'],
  ['Ilsa set activity sleep', 'another activity'],
  ['Ilsa damage 25', 'collapse'],
  ['Ilsa damage 40', 'death'],
  ['Ilsa give Ruby to Wren', 'parting with the gem'],
  ['fight', 'a fight'],
  ['pass 1d travel', 'travel'],
])('“%s” says first that it would break the sitting', (line, why) => {
  const message = `Ilsa’s sitting would be broken by ${why}, with 2 of 10 in Ruby.`
  expect(sitting().ask(line)).toMatchObject({
    code: 'warning',
    message: expect.stringContaining(message),
  })
  expect(preview(sitting(), line)).toContain(`broken by ${why}`)
})

test.each(['Ilsa stop', 'Ilsa heavy', 'Ilsa damage 3', 'Tovan cast Bless', 'rest', '+2d'])(
  '“%s” asks nothing',
  (line) => {
    expect(sitting().ask(line).kind).toBe('change')
  },
)

test('no act but “stop” ends a sitting early unasked', async () => {
  const game = sitting()
  await fc.assert(
    fc.property(anyLine, (line) => {
      const { campaign } = game.ask(line)
      const broken = campaign ? gem({ campaign }, 'Ruby').broken : null
      expect(broken).toBe(line === 'Ilsa stop' ? 'choice' : null)
    }),
    { seed: 8, numRuns: 200 },
  )
})

test('the sitting is asked about before the save, and each typed die is asked for once and kept', () => {
  const game = sitting()
  const command = commandOf(game, 'Ilsa cast Fireball roll 4')
  const send = (answers) => apply(game.campaign, { ...command, ...answers }, loadedDice())
  const { code, choices } = send({})
  expect([code, send(choices[0].answer).code]).toEqual(['warning', 'save'])
  const cast = send({ ...choices[0].answer, save: 17 }).events.find(({ type }) => type === 'cast')
  expect(cast).toMatchObject({ check: { total: 15 }, channeling: { roll: 17 } })
  expect(preview(game, 'Ilsa cast Fireball')).toContain('80%')
})

test('of 20 points, 12 fit: that is said first, and offered', () => {
  const game = sampleGame().do('Ilsa gem Pearl 200gp')
  expect(preview(game, 'Ilsa store Pearl 20')).toContain('Only 12 points fit')
  const { answer } = game.ask('Ilsa store Pearl').choices.find(({ advised }) => advised)
  const advised = game.copy().do({ ...commandOf(game, 'Ilsa store Pearl'), ...answer }, '+2d')
  expect(gem(advised, 'Pearl')).toMatchObject({ stored: 12, broken: null })
  expect(game.ask('Ilsa store Pearl 12').kind).toBe('change')
  expect(game.do('Ilsa store Pearl 20').said).toContain('Only 12 points fit')
  expect(game.ask('+2d').kind).toBe('change')
})
