import { expect, test } from 'vitest'
import { apply } from '@shared/engine/apply'
import { seededDice } from '@shared/testing/game'
import { play, sampleFile } from '../../testing/scratch'

const idsFound = (file, filter) => file.readLog((log) => log.page({ limit: 9, filter })).map(({ id }) => id)

test('the log is searched, and filtered by character, kind and dates', () => {
  const file = sampleFile()
  play(file, 'Ilsa cast Shield on Oak roll 9', 'note 100% sure', '+2d', 'Oak damage 3', 'Wren sleep')
  const found = (filter) => idsFound(file, filter)
  expect(found({ who: file.campaign.roster[3] })).toEqual([4, 3, 1])
  expect([found({ kind: 'casting' }), found({ kind: 'notes' })]).toEqual([[1], [2]])
  expect([found({ text: 'SHIELD' }), found({ text: '%' }), found({ text: '_' })]).toEqual([[3, 1], [2], []])
  expect([found({ from: 86400 }), found({ to: 86400, kind: 'harm' })]).toEqual([[5, 4, 3], []])
})

test.each([
  ['ilsa fireball', [1]],
  ['  FIREBALL   ilsa ', [1]],
  ['ilsa gold', []],
  ['-5', [2]],
  ['−5', [2]],
  ['odo', [3, 2]],
  ['Ödo', [3, 2]],
  ["soren's", [3]],
  ['strasse', [3]],
  ['owes odo', [2]],
  ['"owes odo"', []],
  ['“odo owes” gold', [2]],
  ['"odo', [3, 2]],
  ['竜', [3]],
])('a search for %s finds the entries %j', (text, ids) => {
  const file = sampleFile()
  play(file, 'Ilsa cast Fireball roll 9', 'note Ödo owes −5 gold', 'note Odo saw a 竜 in Søren’s Straße')
  expect(idsFound(file, { text })).toEqual(ids)
})

const PIP = { name: 'Pip' }
const LICH = { name: 'Lich' }

test.each([
  ['added', { type: 'addCharacter', sheet: LICH }],
  ['imported', { type: 'importParty', source: 'foes.csv', rows: [{ place: 'Row 2', sheet: LICH }] }],
])('a character who is %s does not inherit the entries of one who was undone', (_, arrival) => {
  const file = sampleFile()
  const give = (command) => file.commit((campaign) => apply(campaign, command, seededDice()))
  give({ type: 'addCharacter', sheet: PIP })
  const who = file.campaign.roster.at(-1)
  play(file, 'Pip set name Pippin', 'undo', 'undo')
  expect(give(arrival)).toMatchObject({ kind: 'committed' })
  play(file, 'Lich set name Vecna', 'undo')
  expect(file.campaign.roster.at(-1)).toBe(who)
  expect(idsFound(file, { who })).toEqual([4, 3])
  expect(file.readLog((log) => [...log.all({ who })]).map(({ id }) => id)).toEqual([3, 4])
})

test('a character who is older than the log keeps their undone entries', () => {
  const file = sampleFile()
  play(file, 'Oak damage 3', 'undo', 'Oak damage 4')
  expect(idsFound(file, { who: file.campaign.roster[3] })).toEqual([2, 1])
})

test('a recap starts at the last mark that stands', () => {
  const file = sampleFile()
  play(file, '+1h', 'begin', '+1h', 'begin', 'undo')
  expect(file.readLog((log) => [...log.sincePlayBegan()]).map(({ id }) => id)).toEqual([2, 3, 4])
})
