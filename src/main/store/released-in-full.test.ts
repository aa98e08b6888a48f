import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { produce } from 'immer'
import { expect, test } from 'vitest'
import { describe, plainText } from '@shared/engine/describe'
import { FORMAT_NAMES } from '@shared/features/exports/formats'
import { Game, loadedDice } from '@shared/testing/game'
import { asTyped } from '../desk/correcting'
import { makeExport } from '../desk/export-file'
import { withDatabase } from '../testing/database'
import { play } from '../testing/scratch'
import { readStoredState } from './rows/state-rows'
import { expectEveryStep, opened } from './testing/frozen'

// It was played with every command that format 4 came out with, and saved in mid-fight.
const FULL = 'format-4-full'

const BROKEN_WORDS = /undefined|NaN|\[object/

const named = (things) => Object.values(things).map(({ name }) => name)
const entriesOf = (file) => file.readLog((log) => [...log.all({})])

test('a campaign that uses every feature opens whole', () => {
  const { campaign, path } = opened(FULL)
  const game = new Game(campaign)
  // Reading drops any field that the model does not know, so it is held against the bare rows.
  expect(campaign).toEqual(withDatabase(path, readStoredState))
  expect(campaign).toMatchObject({
    fight: { title: 'The ford', round: 1 },
    plan: { kind: 'rest', suspended: {} },
    laidAside: { kind: 'pass', travel: true },
    calendar: { reckoning: { era: 'AR' } },
    rules: { mana: { gems: 'refillable', rates: { sleep: 12 } }, fudge: { components: 'onSuccess' } },
  })
  expect([campaign.spells, campaign.monsters, campaign.encounters, campaign.alarms].map(named)).toEqual([
    expect.arrayContaining(['Cinders', 'Light']),
    ['Bog Lurker'],
    ['The ford', 'The hut'],
    ['Moonrise'],
  ])
  const kinds = new Set(Object.values(campaign.items).map(({ form, kind }) => form ?? kind))
  expect(kinds).toEqual(new Set(['gem', 'adder', 'gear', 'wand', 'scroll', 'potion', 'counter']))
  const tasks = ['Ilsa', 'Edric', 'Maud'].map((name) => game.character(name).task.work.kind)
  expect(tasks).toEqual(['decipher', 'scribe', 'ritual'])
  expect(game.character('Edric').queue.map(({ work }) => work.kind)).toEqual(['scribe', 'study', 'attune'])
})

test('its figures are those of the rules', () => {
  const file = opened(FULL)
  const game = new Game(file.campaign)
  // Int 17 and a headband of +2; a 7, a 6 and a 5 thrown, and four levels averaged.
  expect(game.who('Ilsa').mana.max).toBe(2 * 4 + 7 + 6 + 5 + 4 * 5)
  // Wis 12, five levels averaged and three grants of domain mana; from 50, two spells of level 2.
  expect(game.who('Tovan').mana).toMatchObject({ max: 2 * 1 + 5 * 5 + 4 + 7 + 11, current: 50 - 7 - 7 })
  // Sleep is of level 1, and Web of level 2.
  expect(game.who('Edric').fudge.components).toBe(500 - 10 - 10 * 2 ** 2)

  // A failed Fireball and a failed save: Con 14 falls to 11, which is 2 hit points for each of 5 levels.
  play(file, 'undo to #5')
  expect(new Game(file.campaign).who('Ilsa')).toMatchObject({
    mana: { current: 31 - 11 },
    conDamage: 3,
    hp: { max: 24 - 2 * 5 },
  })
})

test('it undoes to its start and redoes to its end, step for step as it did', () => {
  expectEveryStep(FULL, 275)
}, 60_000)

test('it keeps its corrections, what they dropped, and the play that was lost', () => {
  const entries = entriesOf(opened(FULL))
  const corrections = entries.flatMap(({ events }) => events).filter(({ type }) => type === 'corrected')
  expect(corrections.map(({ how }) => how)).toEqual(['strike', 'amend', 'insert', 'replay'])
  expect(entries.filter(({ dropped }) => dropped)).toHaveLength(1)
  expect(entries.filter(({ lostTo }) => lostTo)).toMatchObject([{ id: corrections[3].entry }])
})

test('every entry of its log can be worded', () => {
  for (const { id, events } of entriesOf(opened(FULL))) {
    const words = describe(events).map(plainText).join(' ')
    expect(words, `entry ${id}`).not.toBe('')
    expect(words, `entry ${id}`).not.toMatch(BROKEN_WORDS)
  }
})

test.each(FORMAT_NAMES)('it exports as %s', async (format) => {
  const { text } = await makeExport(opened(FULL), format, {})
  expect(text).toContain('Ilsa')
  expect(text).not.toMatch(BROKEN_WORDS)
})

test('it exports the party that it did', () => {
  const frozen = readFileSync(join(import.meta.dirname, '../imports/testing/party-4.json'), 'utf8')
  expect(new Game(opened(FULL).campaign).json).toMatchObject(JSON.parse(frozen))
})

test('striking out an early gift plays every later script again, with no new die, and changes nothing else', () => {
  const file = opened(FULL)
  const { id } = new Game(file.campaign).character('Maud')
  const expected = produce(file.campaign, ({ characters }) => {
    characters[id].magic.components -= 100
  })
  expect(file.commit(asTyped('strike #4', loadedDice())).kind).toBe('committed')
  expect(file.campaign).toEqual(expected)
})

test('play goes on from it: the fight ends, then the rest and the journey, and the queues run out', () => {
  const file = opened(FULL)
  for (const line of ['end', 'resume check none', 'resume check none', 'pass 19d'])
    expect(play(file, line).kind, line).toBe('committed')
  const game = new Game(file.campaign)
  expect(file.campaign.laidAside).toBeNull()
  expect(game.character('Ilsa').magic.spells).toEqual(expect.arrayContaining(['Fly', 'Blur', 'Knock']))
  expect(named(game.character('Edric').magic.spells)).toEqual(expect.arrayContaining(['Fly', 'Blur']))
})
