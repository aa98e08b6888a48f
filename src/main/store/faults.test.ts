import { chmodSync, copyFileSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import { dirname } from 'node:path'
import Database from 'better-sqlite3'
import { expect, onTestFinished, test, vi } from 'vitest'
import { kept, play, reopened, sampleFile } from '../testing/scratch'
import { CampaignFile } from './campaign-file'
import { withFile } from './disk/faults'

const meddle = (path, sql) => new Database(path).exec(sql).close()

/** Each fault refuses the command with its sentence, and nothing is shown that was not saved. */
function expectRefused(file, sentence, line = '+1h') {
  const shown = file.campaign
  expect(play(file, line).message).toContain(sentence)
  expect(file.campaign).toBe(shown)
}

test('a full disk', () => {
  const file = sampleFile()
  file.db.pragma(`max_page_count = ${file.db.pragma('page_count', { simple: true })}`)
  while (play(file, `note ${crypto.randomUUID().repeat(20)}`).kind === 'committed');
  expectRefused(file, 'the disk is full', `note ${crypto.randomUUID().repeat(25)}`)
  file.db.pragma('max_page_count = 100000')
  expect(play(file, '+1h').kind).toBe('committed')
})

test.skipIf(process.platform === 'win32')('a read-only folder', () => {
  const file = sampleFile()
  chmodSync(dirname(file.path), 0o555)
  // Root may write anywhere.
  const isRoot = process.getuid() === 0
  if (isRoot) process.seteuid(65534)
  onTestFinished(() => {
    if (isRoot) process.seteuid(0)
    chmodSync(dirname(file.path), 0o755)
  })
  expectRefused(file, 'read-only')
})

test('a home folder that fills up in play refuses no act, and all are still held', () => {
  const file = sampleFile()
  const { db } = file.keeper.mirror
  db.pragma(`max_page_count = ${db.pragma('page_count', { simple: true })}`)
  for (let count = 0; count < 30; count++)
    expect(play(file, `note ${crypto.randomUUID().repeat(20)}`).kind).toBe('committed')
  writeFileSync(file.path, '')
  expect(file.rescue()).toBeUndefined()
  const [{ path }] = file.shelf.all()
  expect(reopened({ path }).snapshot.revision).toBe(30)
})

test('a locked file', () => {
  const file = sampleFile()
  const other = kept(new Database(file.path)).exec('BEGIN EXCLUSIVE')
  expectRefused(file, 'locked by another program')
  other.exec('COMMIT')
  expect(play(file, '+1h').kind).toBe('committed')
})

test.skipIf(process.platform === 'win32').each([
  ['deleted', (path) => rmSync(path), 'moved or deleted'],
  ['moved', (path) => renameSync(path, `${path}.old`), 'moved or deleted'],
  ['replaced', (path) => renameSync(sampleFile().path, path), 'replaced by another file'],
])('a file %s while open', (_, harm, sentence) => {
  const file = sampleFile()
  harm(file.path)
  expectRefused(file, sentence)
})

test('a file copied over in place, at the very same revision, is not written to', () => {
  const [file, other] = [sampleFile(), sampleFile()]
  play(file, '+1h')
  play(other, '+5h')
  copyFileSync(other.path, file.path)
  expectRefused(file, 'replaced by another file')
})

test.each([
  ['PRAGMA user_version = 999', 'was saved by a newer Manaboard'],
  ['CREATE TRIGGER t AFTER INSERT ON log BEGIN DELETE FROM history; END', 'altered by another program'],
  ['ALTER TABLE log ADD COLUMN extra TEXT', 'altered by another program'],
  [`UPDATE state SET value = '"noon"' WHERE key = 'clock'`, 'is damaged'],
  [`UPDATE state SET value = '{' WHERE key = 'rules'`, 'is damaged'],
])('after %s, it is neither opened nor written to', (sql, sentence) => {
  const file = sampleFile()
  meddle(file.path, `${sql}; UPDATE head SET revision = revision + 1`)
  const bytes = readFileSync(file.path)
  expect(CampaignFile.open(file.path).message).toContain(sentence)
  expectRefused(file, sentence)
  expect(readFileSync(file.path).equals(bytes)).toBe(true)
})

test('damage deep in the log is found before the first write', () => {
  const file = sampleFile()
  play(file, ...Array.from({ length: 40 }, () => `note ${crypto.randomUUID().repeat(20)}`))
  const page = file.db
    .prepare(`SELECT pageno FROM dbstat WHERE name = 'log' AND pagetype = 'leaf'`)
    .pluck()
    .get()
  const bytes = readFileSync(file.path).fill(0xff, (page - 1) * 4096, page * 4096)
  writeFileSync(file.path, bytes)
  expectRefused(reopened(file), 'is damaged')
  expect(readFileSync(file.path).equals(bytes)).toBe(true)
})

test('a spoilt undo step is refused', () => {
  const file = sampleFile()
  play(file, '+1h')
  meddle(file.path, `UPDATE history SET patches = x'00ff'`)
  expect(play(file, 'undo').code).toBe('damaged')
})

test('a change that the file could not read back is not written', () => {
  const file = sampleFile()
  const change = (campaign) => ({
    kind: 'change',
    campaign: { ...campaign, clock: -1 },
    events: [],
    patches: [],
    inverse: [],
  })
  expect(file.commit(change).code).toBe('overflow')
  expect(reopened(file).campaign.clock).toBe(8 * 3600)
})

test('a file that Excel holds on Windows is not called read-only', () => {
  const { path } = sampleFile()
  const platform = vi.spyOn(process, 'platform', 'get').mockReturnValue('win32')
  onTestFinished(() => platform.mockRestore())
  const failing = (syscall) =>
    withFile(path, () => {
      throw Object.assign(new Error('EPERM'), { code: 'EPERM', syscall })
    }).message
  expect(failing('rename')).toContain('is open in another program')
  expect(failing('open')).toContain('read-only')
})
