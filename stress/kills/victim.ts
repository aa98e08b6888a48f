import assert from 'node:assert/strict'
import { spawn } from 'node:child_process'
import { once } from 'node:events'
import { dirname, join } from 'node:path'
import { createInterface } from 'node:readline'
import { text } from 'node:stream/consumers'
import { waitUntilHot } from './journal'

const BIN = join(import.meta.dirname, '../../bin/manaboard.js')
const PATIENCE_MS = 60_000

/**
 * Streams the moments' lines into `manaboard do`, and kills it `delayMs` after it has acknowledged
 * `afterLines` of them. Gives how many it acknowledged in all: a first printed line counts.
 */
export async function feedAndKill(path, moments, dice, { afterLines, delayMs, whenHot }) {
  const child = spawn(process.execPath, ['--import', dice.module, BIN, 'do', path, '-'], {
    env: { ...process.env, MANABOARD_HOME: dirname(path) },
    timeout: PATIENCE_MS,
  })
  const [closed, complaints] = [once(child, 'close'), text(child.stderr)]
  const killSoon = () =>
    setTimeout(() => {
      if (whenHot) waitUntilHot(path)
      child.kill('SIGKILL')
    }, delayMs)
  // Its input stays open, so it never ends of its own accord; it may die before reading it all.
  child.stdin.on('error', () => {}).write(moments.map(({ line }) => `${line}\n`).join(''))

  const opensAnswer = moments.flatMap(({ printed }) => Array.from({ length: printed }, (_, at) => at === 0))
  let acknowledged = 0
  if (afterLines === 0) killSoon()
  createInterface(child.stdout).on('line', () => {
    if (opensAnswer.shift() && ++acknowledged === afterLines) killSoon()
  })

  const [, signal] = await closed
  assert(signal === 'SIGKILL', `The process stopped or hung before it was killed. ${await complaints}`)
  return acknowledged
}
