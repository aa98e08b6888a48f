import { onTestFinished } from 'vitest'
import { MIGRATIONS } from '../store/format/migrations'
import { pack, unpack } from '../store/rows/packing'
import { withDatabase } from './database'

/** Until the test ends, the program is one with these further steps. */
export function addFormats(...steps) {
  MIGRATIONS.push(...steps)
  onTestFinished(() => void MIGRATIONS.splice(-steps.length))
}

/** Gives a file of today's format an imagined older shape, by its text alone. `FROM_OLD_SHAPE` undoes that. */
export function giveOldShape(path) {
  const aged = (json) => json.replaceAll('"wounds"', '"hurt"').replaceAll('["clock"]', '["time"]')
  const repacked = (change) => (blob) => pack(JSON.parse(change(JSON.stringify(unpack(blob)))))
  withDatabase(path, (db) => {
    db.function('aged', aged)
    db.function('aged_patches', repacked(aged))
    db.function(
      'aged_events',
      repacked((json) => json.replace('"type":"note","text"', '"type":"memo","says"')),
    )
    db.exec(`UPDATE state SET value = aged(value), key = replace(key, 'clock', 'time');
      UPDATE history SET patches = aged_patches(patches);
      UPDATE log SET events = aged_events(events), tags = '', words = ''`)
  })
}

export const FROM_OLD_SHAPE = [
  {
    sql: 'CREATE TABLE maps (name TEXT PRIMARY KEY) STRICT',
    keys: { time: (seconds) => ({ when: { seconds } }) },
    event: (event) => (event.type === 'memo' ? { type: 'note', text: event.says, at: event.at } : event),
  },
  {
    keys: { when: ({ seconds }) => ({ clock: seconds }) },
    character: ({ hurt, ...rest }) => ({ ...rest, wounds: hurt }),
  },
]
