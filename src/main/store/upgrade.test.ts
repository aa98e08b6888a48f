import { copyFileSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { dirname, join } from 'node:path'
import { describe, expect, test } from 'vitest'
import { describe as linesOf } from '@shared/engine/describe'
import { listAt, newestGoodAt } from '../testing/backups'
import { withDatabase } from '../testing/database'
import { addFormats, FROM_OLD_SHAPE, giveOldShape } from '../testing/formats'
import { blockBackups, makeReadOnly } from '../testing/harm'
import { kept, play, reopened, sampleFile } from '../testing/scratch'
import { isSound } from './backups/shelf'
import { CampaignFile } from './campaign-file'
import { restore } from './restore'

const EVENING = [
  'Brann damage 7',
  '+1h',
  'note The door creaks',
  'Ilsa cast Mage Armor roll 17',
  'Brann heal 3',
  '+2h',
]

const shelvedAt = (path) => listAt(path).backups.map(({ reason, gameDate }) => `${reason} ${gameDate}`)
const stateOf = ({ snapshot: { campaign, undo, redo } }) => ({ campaign, undo, redo })
const logOf = (file, filter = {}) => file.readLog((log) => [...log.all(filter)])
const lastWords = (file) =>
  linesOf(logOf(file).at(-1).events)
    .map(({ text }) => text)
    .join(' ')

/** Each state from the start of undo to the end of redo. */
function walk(file) {
  while (file.snapshot.undo) expect(play(file, 'undo').kind).toBe('committed')
  const states = [stateOf(file)]
  while (play(file, 'redo').kind === 'committed') states.push(stateOf(file))
  return states
}

/**
 * Six acts, the last two undone, at 09:00, with a backup from 08:00. The file, its backup and its mirror
 * are then all of an older shape. `meanwhile` may do anything to the file before that.
 */
function oldEvening({ steps = FROM_OLD_SHAPE, meanwhile = (file) => file.close() } = {}) {
  const file = sampleFile()
  const states = [stateOf(file)]
  for (const line of EVENING) {
    play(file, line)
    states.push(stateOf(file))
    if (states.length === 2) file.backUp('manual')
  }
  for (const [index, state] of states.entries()) state.redo = states[index + 1]?.undo ?? null
  play(file, 'undo', 'undo')
  const { path } = file
  const { folder } = file.shelf
  // An upgrade ends the reach of corrections.
  const log = logOf(file).map((entry) => ({ ...entry, correctable: false }))
  meanwhile(file)
  const shelved = readdirSync(folder).filter((name) => /(manaboard|sqlite)$/.test(name))
  for (const one of [path, ...shelved.map((name) => join(folder, name))]) giveOldShape(one)
  addFormats(...steps)
  return {
    path,
    folder,
    states,
    log,
    mirrors: () => readdirSync(folder).filter((name) => name.endsWith('.sqlite')),
  }
}

describe('an upgrade', () => {
  test('keeps every step of undo and redo, through renamed keys and fields', () => {
    const { path, states } = oldEvening()
    const file = reopened({ path })
    expect(stateOf(file)).toEqual(states[4])
    expect(walk(file)).toEqual(states)
  })

  test('keeps each entry’s number, and brings its events, tags and words up to date', () => {
    const { path, log } = oldEvening()
    const file = reopened({ path })
    expect(logOf(file)).toEqual([...log, expect.objectContaining({ id: 7 })])
    for (const filter of [{ text: 'door' }, { kind: 'notes' }])
      expect(logOf(file, filter).map(({ id }) => id)).toEqual([3])
  })

  test('patches only the figure that an act changed', () => {
    const file = reopened(oldEvening())
    expect(play(file, 'redo').patches).toEqual([
      { op: 'replace', path: ['characters', expect.any(String), 'wounds'], value: 4 },
    ])
  })

  test('is made once, after a backup, and leaves one mirror', () => {
    const { path, mirrors } = oldEvening()
    const [old] = mirrors()
    play(reopened({ path }), '+1h')
    expect(logOf(reopened({ path }), { text: 'upgraded' })).toHaveLength(1)
    expect(shelvedAt(path)).toEqual(['migration Day 1, 09:00', 'manual Day 1, 08:00'])
    expect(mirrors()).toEqual([expect.not.stringContaining(old)])
  })

  test.each([
    ['undo', 2, [2, 7], '“+1 h”, so undo ends there, 2 steps short'],
    ['redo', 6, [0, 6], '“+2 h”, so redo ends there, 1 step short'],
  ])('ends %s at a step that cannot be read, and says so', (_, entry, reach, words) => {
    const { path, states } = oldEvening()
    withDatabase(path, (db) => db.exec(`UPDATE history SET patches = x'07' WHERE entry = ${entry}`))
    const file = reopened({ path })
    expect(lastWords(file)).toContain(words)
    expect(walk(file).map(({ campaign }) => campaign)).toEqual(
      states.slice(...reach).map(({ campaign }) => campaign),
    )
    // The mirror had that step whole.
    expect(shelvedAt(path)).toContain('rescue Day 1, 09:00')
  })

  test.each([
    ['throws', { sql: 'DELETE FROM nowhere' }, 'could not be upgraded'],
    ['leaves a state that cannot be read', { keys: { clock: () => ({}) } }, 'is damaged'],
  ])('that %s leaves the file and its backups as they were', (_, step, words) => {
    const { path, folder } = oldEvening({ steps: [...FROM_OLD_SHAPE, step] })
    const before = [readFileSync(path).toString('hex'), readdirSync(folder)]
    expect(reopened({ path }).message).toContain(words)
    expect([readFileSync(path).toString('hex'), readdirSync(folder)]).toEqual(before)
  })

  test('that cannot commit past a reader adds no backup, and is made later', () => {
    const { path, states } = oldEvening()
    withDatabase(path, (reader) => {
      reader.exec('BEGIN; SELECT * FROM head')
      expect(CampaignFile.open(path, { home: dirname(path), waitMs: 20 }).code).toBe('busy')
    })
    expect(shelvedAt(path)).toEqual(['manual Day 1, 08:00'])
    expect(stateOf(reopened({ path }))).toEqual(states[4])
  })

  test('of a copy leaves the original’s backups and mirror alone', () => {
    const { path, mirrors } = oldEvening()
    const before = mirrors()
    const copy = join(dirname(path), 'Copy.manaboard')
    copyFileSync(path, copy)
    play(reopened({ path: copy }), '+1h')
    expect([shelvedAt(path), shelvedAt(copy)]).toEqual([['manual Day 1, 08:00'], ['migration Day 1, 09:00']])
    expect(mirrors()).toEqual(before)
  })
})

describe('a campaign of an older format', () => {
  test('has its backups listed and judged, and is not upgraded by that', () => {
    const { path } = oldEvening()
    const bytes = readFileSync(path)
    const [backup] = listAt(path).backups
    expect([shelvedAt(path), isSound(backup)]).toEqual([['manual Day 1, 08:00'], true])
    expect(readFileSync(path).equals(bytes)).toBe(true)
    withDatabase(backup.path, (db) => db.exec(`UPDATE log SET events = x'07'`))
    expect(isSound(backup)).toBe(false)
  })

  test('that is deleted comes back from its mirror, with undo and redo', () => {
    const { path, states } = oldEvening()
    rmSync(path)
    expect(restore(path, { home: dirname(path) }, newestGoodAt(path))).toBeUndefined()
    expect(walk(reopened({ path }))).toEqual(states)
    expect(shelvedAt(path)).toEqual(['rescue Day 1, 09:00', 'manual Day 1, 08:00'])
  })

  test.each([
    ['listed', () => undefined, []],
    ['opened', (path) => reopened({ path }), ['migration Day 1, 09:00']],
  ])('that was overwritten has its lost play rescued when it is %s', (_, act, added) => {
    const { path } = oldEvening({
      meanwhile(file) {
        copyFileSync(file.path, `${file.path}.older`)
        play(file, '+5h')
        file.close()
        copyFileSync(`${file.path}.older`, file.path)
      },
    })
    act(path)
    expect(shelvedAt(path)).toEqual([...added, 'rescue Day 1, 14:00', 'manual Day 1, 08:00'])
  })

  test('is restored over the upgraded one', () => {
    const { path, states } = oldEvening()
    reopened({ path }).close()
    expect(restore(path, { home: dirname(path) }, listAt(path).backups.at(-1))).toBeUndefined()
    expect(walk(reopened({ path })).map(({ campaign }) => campaign)).toEqual([
      states[0].campaign,
      states[1].campaign,
    ])
  })

  test.each([
    ['readOnly', (path) => makeReadOnly(path, dirname(path))],
    ['noBackup', (path) => blockBackups(dirname(path))],
  ])('that cannot be upgraded (%s) is shown whole, and can be copied with its undo', (code, hinder) => {
    const { path, states, log } = oldEvening()
    const bytes = readFileSync(path)
    const mend = hinder(path)
    const file = kept(CampaignFile.open(path, { home: dirname(path) }))
    expect([stateOf(file), logOf(file).slice(0, -1), play(file, '+1h').code]).toEqual([states[4], log, code])
    mend()
    expect(readFileSync(path).equals(bytes)).toBe(true)
    const copy = join(dirname(path), 'Copy.manaboard')
    file.copyTo(copy)
    expect(walk(reopened({ path: copy }))).toEqual(states)
  })
})
