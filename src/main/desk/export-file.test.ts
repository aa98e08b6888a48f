import Papa from 'papaparse'
import { expect, test } from 'vitest'
import { playtestReport } from '@shared/features/lab/report'
import { seededDice } from '@shared/testing/game'
import { sampleFile } from '../testing/scratch'
import { asTyped } from './correcting'
import { makeExport } from './export-file'

function played(...lines) {
  const file = sampleFile()
  for (const line of lines) expect(file.commit(asTyped(line, seededDice())).kind, line).toBe('committed')
  return file
}

const exported = async (file, format) => (await makeExport(file, format, {})).text

const reportOf = (file) => file.readLog((log) => playtestReport(log.all({})))

const [FAILS, WORKS] = ['ilsa cast fireball roll 4 save 17', 'ilsa cast fireball roll 14']
const EVENING = ['begin', FAILS, 'brann damage 9', 'note a bridge', 'brann heal 4', '+1h']

test.each([
  [['amend #2 ' + WORKS], EVENING.with(1, WORKS)],
  [['strike #5'], EVENING.toSpliced(4, 1)],
  [['strike #1'], EVENING.slice(1)],
  [['insert #3 note a ford'], EVENING.toSpliced(2, 0, 'note a ford')],
  [['strike #2', 'undo'], EVENING],
])(
  'after %j, the players and the report hear of the evening as if it had been played so',
  async (corrections, meant) => {
    const [corrected, straight] = [played(...EVENING, ...corrections), played(...meant)]
    for (const format of ['recap', 'html'])
      expect(await exported(corrected, format), format).toBe(await exported(straight, format))
    expect(reportOf(corrected)).toEqual(reportOf(straight))
  },
)

test('the log as Markdown keeps what was struck out, and names what replaced it', async () => {
  const file = played('note one', 'note two', 'note three', 'strike #2')
  const lines = (await exported(file, 'log-md')).split('\n').filter((line) => line.startsWith('- '))
  expect(lines).toEqual([
    '- 08:00 Note: one',
    '- 08:00 ~~Note: two~~ (#2, struck out)',
    '- 08:00 ~~Note: three~~ (#3, replaced by #5)',
    expect.stringContaining('#2'),
    '- 08:00 Note: three (#5, in place of #3)',
  ])
})

test('an act that became impossible is marked as dropped', async () => {
  const file = played('add Orc', 'orc damage 1', 'strike #1')
  expect(await exported(file, 'log-md')).toMatch(/~~Orc takes .*~~ \(#4, dropped, in place of #2\)/)
})

test('the log as CSV says which rows stand, and “Undone” is still only for what was undone', async () => {
  const file = played('note one', 'note two', 'strike #1', 'note three', 'undo')
  const { data } = Papa.parse((await exported(file, 'log-csv')).trim(), { header: true })
  expect(
    data.map((row) => ['Entry', 'Undone', 'Stands', 'Struck by', 'Replaced by'].map((column) => row[column])),
  ).toEqual([
    ['1', 'no', 'no', '3', ''],
    ['2', 'no', 'no', '3', '4'],
    ['3', 'no', 'yes', '', ''],
    ['4', 'no', 'yes', '', ''],
    ['5', 'yes', 'no', '', ''],
  ])
})
