import assert from 'node:assert/strict'
import { lstatSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { setTimeout as sleep } from 'node:timers/promises'
import Database from 'better-sqlite3'

const HOUR = 3_600_000

/** Each befalls a campaign that has just been imported, and so has one backup. */
export const FAULTS = {
  async 'an overwrite in place'(table, random) {
    const older = readFileSync(table.path)
    await table.stream(random(30), {
      meanwhile: () => sleep(random(10)).then(() => writeFileSync(table.path, older)),
    })
  },

  async 'a reused path'(table, random) {
    await table.stream(random(30))
    rmSync(table.path)
    await table.found()
    assert.deepEqual(
      table
        .backups()
        .filter(({ ofAnother }) => !ofAnother)
        .map(({ reason }) => reason),
      ['routine'],
      'It should have one backup of its own, and inherit none.',
    )
  },

  async 'a link'(table, random) {
    const link = join(table.home, 'Link.manaboard')
    symlinkSync(table.path, link)
    await table.stream(random(30), { path: link })
    await table.run('restore', link)
    assert(lstatSync(link).isSymbolicLink(), 'The link has become a file.')
  },

  async 'a spoilt row'(table, random) {
    const count = random(30)
    await table.stream(count)
    const db = new Database(table.path)
    db.prepare('UPDATE log SET events = substr(events, 1, length(events) / 2) WHERE id = ?').run(
      random(count),
    )
    db.close()
    assert(!(await table.stream(0, { meanwhile: () => {} })), 'A damaged file was written to.')
    await table.run('restore', table.path)
  },

  async 'a restore beside a writer'(table, random) {
    await table.stream(random(30), { meanwhile: () => table.run('restore', table.path) })
  },

  async 'a clock set back'(table, random) {
    assert(await table.stream(random(30), { clockShiftMs: -5 * HOUR }))
    assert.equal(table.backups().length, 2, 'No routine backup was made.')
  },
}
