import assert from 'node:assert/strict'
import { cpSync, rmSync } from 'node:fs'
import { basename, dirname, join } from 'node:path'
import Database from 'better-sqlite3'
import { stands } from '@shared/engine/events'
import { CampaignFile } from '../../src/main/store/campaign-file'
import { orFail } from '../../src/main/store/disk/faults'

const asStored = (value) => JSON.parse(JSON.stringify(value))

function same(found, expected, what) {
  try {
    assert.deepEqual(asStored(found), asStored(expected))
  } catch (difference) {
    throw new Error(`${what} differs from the replay. ${difference.message}`, { cause: difference })
  }
}

function checkIntegrity(path) {
  const db = new Database(path, { readonly: true })
  try {
    assert.equal(db.pragma('integrity_check', { simple: true }), 'ok')
  } finally {
    db.close()
  }
}

function checkLog(file, { log, standing, inPlay }) {
  const acts = inPlay.filter(({ events }) => events.length > 0)
  const corrections = standing.map(({ entry }) => entry).filter(({ isCorrection }) => isCorrection)
  const expected = new Set([...acts, ...corrections])
  const entries = orFail(file.readLog((rows) => [...rows.all({})]))
  same(
    entries.map((entry) => ({ events: entry.events, stands: stands(entry) })),
    log.map((entry) => ({ events: entry.told, stands: expected.has(entry) })),
    'The log',
  )
}

/** Redoes all that can be redone, and then undoes `steps`. */
function checkHistory(file, { standing, undone }, steps) {
  function travel(direction, expected) {
    orFail(file.commit(() => direction))
    same(file.campaign, expected, `The state after ${direction}`)
  }
  for (const act of undone) travel('redo', act.after.campaign)
  assert.equal(file.snapshot.redo, null, 'There is too much to redo.')
  const acts = [...standing, ...undone].reverse()
  for (const act of acts.slice(0, steps)) travel('undo', act.before.campaign)
  if (steps >= acts.length) assert.equal(file.snapshot.undo, null, 'There is too much to undo.')
}

/**
 * Throws unless the file holds exactly one of the `allowed` moments, and gives that one.
 * It looks at a copy, so that the next process finds the wreck as it was and must recover it itself.
 */
export function inspect(original, allowed, undoSteps) {
  const folder = `${dirname(original)}-copy`
  const path = join(folder, basename(original))
  cpSync(dirname(original), folder, { recursive: true })
  const file = orFail(CampaignFile.open(path, { home: folder }))
  try {
    checkIntegrity(path)
    const { revision } = file.snapshot
    const moment = allowed.find((one) => one.revision === revision)
    assert(moment, `The file holds ${revision} commands, and ${allowed[0].revision} were acknowledged.`)
    same(file.campaign, moment.campaign, 'The state')
    checkLog(file, moment)
    checkHistory(file, moment, undoSteps)
    return moment
  } finally {
    file.close()
    rmSync(folder, { recursive: true })
  }
}
