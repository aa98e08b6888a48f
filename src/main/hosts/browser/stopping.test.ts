// This runs the built command line, so build first. `npm test` does.
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test } from 'vitest'

const ROOT = resolve(import.meta.dirname, '../../../..')

// A closed file looks like any other from outside, so the child reports the closing itself.
const REPORT_CLOSING = `
  import Database from '${import.meta.resolve('better-sqlite3')}'
  const { close } = Database.prototype
  Database.prototype.close = function () {
    console.error('Closed', this.name)
    return close.call(this)
  }`

// On Windows a signal from another process always kills outright.
test.skipIf(process.platform === 'win32').each(['SIGINT', 'SIGTERM', 'SIGHUP'] as const)(
  '%s closes the campaign and ends the browser host',
  async (signal) => {
    const home = mkdtempSync(join(tmpdir(), 'manaboard-'))
    onTestFinished(() => rmSync(home, { recursive: true }))
    const file = join(home, 'Vale.manaboard')
    const spy = `--import=data:text/javascript,${encodeURIComponent(REPORT_CLOSING)}`
    const args = [spy, join(ROOT, 'bin/manaboard.js'), file, '--browser', '--no-open']
    const host = spawn(process.execPath, args, { env: { ...process.env, MANABOARD_HOME: home } })
    const said = text(host.stderr)
    await once(host.stdout, 'data')

    host.kill(signal)
    expect(await once(host, 'exit')).toEqual([0, null])
    const [, afterServing] = (await said).split('The players’ screen')
    expect(afterServing).toContain(`Closed ${file}\n`)
  },
)
