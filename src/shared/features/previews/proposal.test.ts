import { expect, test } from 'vitest'
import { sampleGame } from '../../testing/game'
import { parseLine } from '../quick-entry/parse'
import { foreseeProposal } from './proposal'

const preview = (game, line) => foreseeProposal(game.campaign, parseLine(game.campaign, line).result)

test('a typed die gives the outcome, though the damage is still to be rolled', () => {
  const { lines, objection } = preview(sampleGame(), 'Ilsa cast Fireball on Brann roll 14')
  expect(lines[0].detail).toMatch(/14 \+ 11.*16/)
  expect(lines[0].text).toBe('It works.')
  expect(objection).toBeUndefined()
})

test('with no die there are only the odds', () => {
  expect(preview(sampleGame(), 'Ilsa cast Fireball on Brann').lines[0].text).toContain('80% works')
})

test('an objection is told, with what overruling it would do', () => {
  const { taking, objection, lines } = preview(sampleGame().do('Ilsa mana 6'), 'Ilsa cast Fireball')
  expect(objection).toContain('Ilsa has 6 mana and needs 11')
  expect(taking.anyway).toBe(true)
  expect(lines[0].text).toContain('80% works')
})

test('what cannot be overruled cannot be taken', () => {
  const sight = foreseeProposal(sampleGame().campaign, { type: 'cast', who: 'c99', spell: 'Fireball' })
  expect(sight).toEqual({ objection: expect.any(String), lines: [] })
})

test('a save that the lines lead with is rolled by taking it', () => {
  const { taking, lines, rolls } = preview(sampleGame(), 'Ilsa cast Fireball roll 4')
  expect(lines[0]).toMatchObject({ text: expect.stringContaining('Fortitude save, DC 21'), tone: 'harm' })
  expect([taking.rollSave, rolls]).toEqual([true, 'save'])
})

test('a broken sitting that the lines lead with is not asked about again', () => {
  const { taking, lines, rolls } = preview(sampleGame().do('Ilsa store Ruby 5').do('+1h'), 'Ilsa sleep')
  expect(lines[0].text).toContain('Resuming takes a Concentration check')
  expect([taking.warned, rolls]).toEqual([true, undefined])
})

test.each([
  ['a life at stake', 'Ilsa damage 11 con', 'Ilsa cast Fireball roll 4', 'could kill'],
  [
    'whether a touch hits',
    'Brann damage 1',
    'Tovan cast Inflict Light Wounds on Brann roll 19',
    'Does it hit',
  ],
])('%s is left for the GM to be asked', (_, before, line, question) => {
  const game = sampleGame().do(before)
  const { taking, lines } = preview(game, line)
  expect(lines.at(-1).text).toContain(question)
  expect(taking).toEqual(parseLine(game.campaign, line).result)
})
