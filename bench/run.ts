import { mkdtempSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import Database from 'better-sqlite3'
import { createApi } from '../src/main/api'

const RUNS = 300
const home = mkdtempSync(join(tmpdir(), 'manaboard-bench-'))
const api = createApi({ home, deliver: async () => ({ kind: 'cancelled' }) })
const ask = (request) => api.request(JSON.stringify(request))
const csv = `${readFileSync('resources/samples/party.csv', 'utf8')}Seventh,Wizard,5\nEighth,Cleric,5\n`
await ask({ type: 'import', files: [{ name: 'party.csv', base64: Buffer.from(csv).toString('base64') }] })

const bare = new Database(join(home, 'bare.db'))
bare.exec('PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; CREATE TABLE t (v)')
const insert = bare.prepare('INSERT INTO t VALUES (1)')

const acts = [() => insert.run(), () => ask({ type: 'command', command: { type: 'advance', seconds: 6 } })]
const times = acts.map(() => [])
// Interleaved, so that the disk's moods fall on both alike.
for (let run = 0; run < RUNS; run++)
  for (const [index, act] of acts.entries()) {
    const start = performance.now()
    await act()
    times[index].push(performance.now() - start)
  }
const [commit, command] = times.map((all) => all.sort((a, b) => a - b)[RUNS / 2])
console.log(
  `A command, party of 8: ${command.toFixed(2)} ms; a bare commit: ${commit.toFixed(2)} ms; ${(command / commit).toFixed(2)}× (goal ≤ 3×)`,
)

api.close()
bare.close()
rmSync(home, { recursive: true })
