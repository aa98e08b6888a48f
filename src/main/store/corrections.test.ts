import { copyFileSync } from 'node:fs'
import { join } from 'node:path'
import * as fc from 'fast-check'
import { expect, test } from 'vitest'
import { previewOf } from '../desk/correcting'
import { stands } from '@shared/engine/events'
import { anyLine } from '@shared/testing/generated'
import { withDatabase } from '../testing/database'
import { play, reopened, sampleFile, scratchFolder } from '../testing/scratch'
import { checkWhole } from './format/soundness'

const logOf = (file, filter = {}) => file.readLog((log) => [...log.all(filter)])
const standing = (file) =>
  logOf(file)
    .filter(stands)
    .map(({ id }) => id)
const named = ({ campaign }, name) =>
  Object.values(campaign.characters).find((one) => one.name.startsWith(name))
const wounds = (file) => named(file, 'Brann').wounds

function wounded(...amounts) {
  const file = sampleFile()
  play(file, ...amounts.map((amount) => `Brann damage ${amount}`))
  return file
}

test('a correction strikes the old entries, and links each to the one in its place', () => {
  const file = wounded(1, 2, 4)
  const before = logOf(file)
  expect(play(file, 'amend #2 Brann damage 8')).toMatchObject({
    entry: { id: 4, corrects: 2 },
    othersChanged: true,
  })
  expect(wounds(file)).toBe(13)
  const after = logOf(file)
  expect(after).toMatchObject([
    { correctable: true },
    { struckBy: 4, replacedBy: 5, correctable: false },
    { struckBy: 4, replacedBy: 6 },
    { correctable: false },
    { partOf: 4, replaces: 2, correctable: true },
    { partOf: 4, replaces: 3 },
  ])
  play(file, 'undo')
  expect([wounds(file), standing(file), logOf(file).slice(0, 3)]).toEqual([7, [1, 2, 3], before])
  play(file, 'redo')
  expect([wounds(file), logOf(file)]).toEqual([13, after])
})

test('entries are corrected again, across earlier corrections', () => {
  const file = wounded(1, 2, 4)
  play(file, 'amend #2 Brann damage 8', 'Brann damage 16', 'strike #6', 'strike #1')
  expect(wounds(reopened(file))).toBe(24)
  const undone = Array.from({ length: 7 }, () => play(file, 'undo') && wounds(file))
  expect(undone).toEqual([25, 29, 13, 7, 3, 1, 0])
})

test('a dropped act does not stand, and comes back with a later correction', () => {
  const file = sampleFile()
  play(file, 'fight', 'end', 'strike #1')
  expect([logOf(file)[3].dropped, standing(file)]).toEqual([true, [3]])
  play(file, 'insert #4 fight')
  expect([logOf(file)[6].replaces, standing(file)]).toEqual([4, [3, 5, 6, 7]])
})

test.each([
  ['strike #2', 'played again as #8'],
  ['strike #3', 'played again as #9'],
  ['strike #4', 'itself a correction'],
  ['strike #10', 'undone'],
  ['strike #99', 'no entry #99'],
  ['undo to #8', 'part of the correction at #7'],
  ['replay #1', 'not taken out of Redo'],
])('%s is refused, and says where to turn', (line, words) => {
  const file = wounded(1, 2, 4)
  play(file, 'amend #2 Brann damage 8', 'amend #5 Brann damage 9', '+1h', 'undo')
  const { revision } = file.snapshot
  expect(play(file, line).message).toContain(words)
  expect(file.snapshot.revision).toBe(revision)
})

test('a correction reaches back over 5,000 acts, and no further', () => {
  const file = wounded(1)
  file.close()
  // Steps that cannot be read show that the refusal comes before any walking.
  withDatabase(file.path, (db) =>
    db.exec(`WITH RECURSIVE copies (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM copies WHERE n < 5000)
      INSERT INTO log (written, events, began, ended, tags, words, script)
        SELECT written, events, began, ended, tags, words, script FROM copies, log WHERE id = 1`),
  )
  const long = reopened(file)
  const reach = (entry) => long.readPast((campaign, past) => past.since(entry, campaign))
  expect(reach(1).message).toBe('Entry #1 is too far back: the limit is 5,000 acts.')
  expect(reach(2)).toHaveLength(5000)
})

test('an upgrade ends the reach, though the entries before it have scripts', () => {
  const path = join(scratchFolder(), 'Old.manaboard')
  copyFileSync(join(import.meta.dirname, 'testing/format-3.manaboard'), path)
  const file = reopened({ path })
  expect(logOf(file).some(({ correctable }) => correctable)).toBe(false)
  expect(play(file, `strike #${standing(file).at(-2)}`).message).toContain('the campaign was upgraded')
  const { entry } = play(file, '+1h')
  expect(play(file, `strike #${entry.id}`).kind).toBe('committed')
})

test('undo to an entry is one commit, and Redo steps through it', () => {
  const file = wounded(1, 2, 4)
  play(file, 'strike #2')
  const { revision } = file.snapshot
  expect(play(file, 'undo to #1')).toMatchObject({ steps: 3, entry: { id: 2 }, revision: revision + 1 })
  expect([wounds(file), standing(file)]).toEqual([1, [1]])
  expect(play(file, 'undo to #1').code).toBe('unchanged')
  expect([1, 2, 3].map(() => play(file, 'redo') && wounds(file))).toEqual([3, 7, 5])
})

test('play that leaves Redo is named, and is played again once, as Redo would have left it', () => {
  const file = wounded(1, 2, 4)
  play(file, 'amend #3 Brann damage 8', 'undo to #1')
  expect(play(file, 'Brann damage 16').lost).toMatchObject({ entry: 2, count: 3 })
  play(file, 'replay #2')
  expect(wounds(file)).toBe(27)
  expect(play(file, 'replay #2').message).toContain('played again as #8')
  play(file, 'undo')
  expect(wounds(file)).toBe(17)
})

test.each([
  [2, 5],
  [5, 2],
])('an act lands once, although its replay was lost too: #%i, then #%i', (first, second) => {
  const file = wounded(1, 2)
  play(file, 'undo', 'Brann damage 4', 'replay #2', 'undo', 'Brann damage 8', `replay #${first}`)
  expect(play(file, `replay #${second}`).message).toContain('played again as #8')
  expect(wounds(file)).toBe(1 + 4 + 8 + 2)
})

const remarksOnReplay = (file, entry) =>
  file
    .readPast(previewOf({ how: 'replay', entry }, () => 1))
    .remarks.map((one) => `#${one.entry} ${one.kind}`)

test('what was lost along with a replay is still played, and the act that has been played since is named', () => {
  const file = wounded(1, 2)
  play(file, 'undo', 'Brann damage 4', 'replay #2', 'Brann damage 8', 'undo to #3')
  play(file, 'Brann damage 16', 'replay #2')
  expect(remarksOnReplay(file, 6)).toEqual(['#5 skipped'])
  play(file, 'replay #6')
  expect(wounds(file)).toBe(1 + 4 + 16 + 2 + 8)
})

test('lost corrections of what still stands are named, and nothing of theirs is played', () => {
  const file = wounded(1, 2, 4)
  play(file, 'amend #2 Brann damage 8', 'amend #6 Brann damage 3', 'undo', 'undo', 'undo', 'Brann damage 16')
  expect(remarksOnReplay(file, 3)).toEqual(['#4 skipped', '#7 skipped'])
  play(file, 'replay #3')
  expect(wounds(file)).toBe(1 + 2 + 16 + 4)
})

test('a foe from lost play does not take the place of one who came since', () => {
  const file = sampleFile()
  play(file, '+1h', 'add Goblin hp 9', 'Goblin damage 2', 'undo to #1', 'add Orc hp 20', 'replay #2')
  const foes = Object.values(file.campaign.foes).map((foe) => [foe.name, foe.wounds])
  expect(Object.fromEntries(foes)).toEqual({ Orc: 0, Goblin: 2 })
})

test('one undo restores the state before any correction, and undoing to the start passes every old state', () => {
  const anyCorrection = fc.record({
    how: fc.constantFrom('strike', 'amend', 'insert'),
    at: fc.nat(),
    line: anyLine,
  })
  const anyStep = fc.oneof({ weight: 3, arbitrary: anyLine }, anyCorrection)
  let corrections = 0
  const property = fc.property(fc.array(anyStep, { minLength: 25, maxLength: 40 }), (steps) => {
    const file = sampleFile()
    const states = [file.campaign]
    for (const step of steps) {
      const open = logOf(file).filter(({ correctable }) => correctable)
      const { how, at, line } = step
      const text = how ? `${how} #${open[at % open.length]?.id} ${how === 'strike' ? '' : line}` : step
      if (play(file, text).kind !== 'committed') continue
      states.push(file.campaign)
      if (!how) continue
      corrections++
      play(file, 'undo')
      expect(file.campaign).toEqual(states.at(-2))
      play(file, 'redo')
      expect(file.campaign).toEqual(states.at(-1))
    }
    expect(reopened(file).campaign).toEqual(states.pop())
    withDatabase(file.path, checkWhole)
    for (const state of states.reverse()) expect(play(file, 'undo') && file.campaign).toEqual(state)
    expect(standing(file)).toEqual([])
  })
  fc.assert(property, { seed: 18, numRuns: 8 })
  expect(corrections).toBeGreaterThan(20)
}, 30_000)
