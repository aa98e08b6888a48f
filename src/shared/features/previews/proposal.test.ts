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
