import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { gatherBackups } from '../../src/main/store/backup-list'
import { isSound } from '../../src/main/store/backups/shelf'
import { peek } from '../../src/main/store/format/connection'
import { LogRows } from '../../src/main/store/rows/log-rows'

const ROOT = join(import.meta.dirname, '../..')
const PATIENCE_MS = 60_000
const MOST_NOTES = 1500
const NOTE = /act-\d+/g

const notesIn = (path) => peek(path, (db) => JSON.stringify([...new LogRows(db).all({})]).match(NOTE) ?? [])

/** One campaign in a home of its own, played by the real command line. Every act is a numbered note. */
export class Table {
  acknowledged = []
  sent = 0

  constructor(home) {
    this.home = home
    this.path = join(home, 'Vale.manaboard')
  }

  start(args, { clockShiftMs = 0 } = {}) {
    const shift = `data:text/javascript,const{now}=Date;Date.now=()=>now()+(${clockShiftMs})`
    const env = { ...process.env, MANABOARD_HOME: this.home }
    const bin = join(ROOT, 'bin/manaboard.js')
    return spawn(process.execPath, ['--import', shift, bin, ...args], { env, timeout: PATIENCE_MS })
  }

  async run(...args) {
    const child = this.start(args)
    const [complaints, , [status]] = await Promise.all([
      text(child.stderr),
      text(child.stdout),
      once(child, 'close'),
    ])
    assert.equal(status, 0, `${args[0]} failed. ${complaints}`)
  }

  found() {
    return this.run('import', this.path, join(ROOT, 'resources/samples/party.csv'))
  }

  /** Streams notes until `count` are acknowledged, and on while `meanwhile` runs. Gives whether none was refused. */
  async stream(count, { meanwhile, path = this.path, ...clock } = {}) {
    const child = this.start(['do', path, '-'], clock)
    const [closed, complaints] = [once(child, 'close'), text(child.stderr)]
    let left = meanwhile ? MOST_NOTES : count
    const send = () => (left-- > 0 ? child.stdin.write(`note act-${++this.sent}\n`) : child.stdin.end())
    child.stdin.on('error', () => {})
    // A few ahead, so that it is always at work.
    for (let ahead = 0; ahead < 3; ahead++) send()
    let heard = 0
    let disturbed
    for await (const line of createInterface(child.stdout)) {
      this.acknowledged.push(...line.match(NOTE))
      if (++heard === count && meanwhile) disturbed = Promise.resolve(meanwhile()).then(() => (left = 3))
      send()
    }
    await disturbed
    const [status] = await closed
    assert(heard >= count && status !== null, `The writer stopped early, or hung. ${await complaints}`)
    assert.doesNotMatch(await complaints, /\n\s+at /)
    return status === 0
  }

  backups() {
    return gatherBackups(this.home, this.path).backups
  }

  /** Throws unless every acknowledged act is in a sound campaign or in a sound, listed backup. */
  audit() {
    const files = [...this.backups(), { path: this.path }]
    const kept = new Set(
      files.filter((one) => existsSync(one.path) && isSound(one)).flatMap(({ path }) => notesIn(path)),
    )
    assert.deepEqual(
      this.acknowledged.filter((note) => !kept.has(note)),
      [],
      'Acknowledged acts are in no file.',
    )
  }
}
