import { expect, test } from 'vitest'
import { play, sampleFile } from '../testing/scratch'

test('the log is searched, and filtered by character, kind and dates', () => {
  const file = sampleFile()
  play(file, 'Ilsa cast Shield on Oak roll 9', 'note 100% sure', '+2d', 'Oak damage 3', 'Wren sleep')
  const found = (filter) => file.readLog((log) => log.page({ limit: 9, filter })).map(({ id }) => id)
  expect(found({ who: file.campaign.order[3] })).toEqual([4, 3, 1])
  expect([found({ kind: 'casting' }), found({ kind: 'notes' })]).toEqual([[1], [2]])
  expect([found({ text: 'SHIELD' }), found({ text: '%' }), found({ text: '_' })]).toEqual([[3, 1], [2], []])
  expect([found({ from: 86400 }), found({ to: 86400, kind: 'harm' })]).toEqual([[5, 4, 3], []])
})

test('a recap starts at the last mark that stands', () => {
  const file = sampleFile()
  play(file, '+1h', 'begin', '+1h', 'begin', 'undo')
  expect(file.readLog((log) => [...log.sincePlayBegan()]).map(({ id }) => id)).toEqual([2, 3, 4])
})
