import { createHash } from 'node:crypto'
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  readFileSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs'
import { dirname, join } from 'node:path'
import Database from 'better-sqlite3'
import { applyUnasked } from '@shared/features/quick-entry/decide'
import { seededDice } from '@shared/testing/game'
import { everyone } from '@shared/world/creatures/roster'
import { ROOT } from '../scripts/run.js'
import { readSources } from '../src/main/imports'
import { accepted, fileOf, freshPath, inFastFolder, playDays, playLines, withOpen } from './files'
import { DAY, lading, partyCsv, partyOf } from './play'

const CACHE = join(ROOT, 'node_modules/.cache/manaboard/campaigns')
const REHEARSAL_ENTRIES = 400

/** Changes when a short rehearsal comes out differently, so that mere tuning keeps the cached campaign. */
function fingerprint(place) {
  const path = fileOf(place, partyOf(8))
  playDays(path, REHEARSAL_ENTRIES)
  const db = new Database(path, { readonly: true })
  const format = [db.prepare('SELECT sql FROM sqlite_schema').all(), db.pragma('user_version')]
  db.close()
  const outcome = [DAY, format, statSync(path).size, withOpen(path, (file) => file.campaign)]
  return createHash('sha256').update(JSON.stringify(outcome)).digest('hex').slice(0, 16)
}

function cachedCampaign(entries) {
  return inFastFolder((place) => {
    const cached = join(CACHE, String(entries), `${fingerprint(place)}.manaboard`)
    if (existsSync(cached)) return cached
    console.error(`Playing ${entries.toLocaleString('en')} entries, which later runs will reuse…`)
    const path = fileOf(place, partyOf(8))
    playDays(path, entries)
    rmSync(dirname(cached), { recursive: true, force: true })
    mkdirSync(dirname(cached), { recursive: true })
    copyFileSync(path, `${cached}.part`)
    renameSync(`${cached}.part`, cached)
    return cached
  })
}

/** A campaign with a long log of real play by 8 characters, whom any others then join. */
export async function longCampaign(bench, size) {
  bench.cached ??= cachedCampaign(bench.entries)
  const path = freshPath(bench)
  // Flushed, or the first commits would pay for the copy.
  writeFileSync(path, readFileSync(bench.cached), { flush: true })
  if (size > 8) {
    const joining = accepted(
      await readSources([{ name: 'more.csv', bytes: Buffer.from(partyCsv(size, { from: 8 })) }]),
    )
    withOpen(path, (file) => {
      accepted(file.commit((now) => applyUnasked(now, joining, seededDice())))
      playLines(file, lading(everyone(file.campaign).slice(8)))
    })
  }
  return path
}

/** Each long campaign beside a twin that has the same state and no log, so that only the log differs. */
export async function longAndEmpty(bench) {
  const [long8, long80] = [await longCampaign(bench, 8), await longCampaign(bench, 80)]
  const twinOf = (path) => withOpen(path, (file) => fileOf(bench, file.campaign))
  return { long8, empty8: twinOf(long8), long80, empty80: twinOf(long80) }
}

export const longAgainstEmpty = (bench, what, { long8, empty8, long80, empty80 }) => ({
  what: `${what} at ${bench.entries.toLocaleString('en')} log entries`,
  against: 'the same party, empty log',
  goal: 1.2,
  small: [long8, empty8],
  large: [long80, empty80],
})
