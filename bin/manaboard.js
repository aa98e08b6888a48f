#!/usr/bin/env node
import { fork } from 'node:child_process'
import { existsSync } from 'node:fs'
import { constants } from 'node:os'
import { fileURLToPath } from 'node:url'
import { findBundledNode, isNodeRecentEnough, NODE_ADVICE } from './node-runtime.js'

function fail(sentence) {
  console.error(sentence)
  process.exit(1)
}

function runAgainOn(execPath) {
  const child = fork(fileURLToPath(import.meta.url), process.argv.slice(2), { execPath })
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => child.kill(signal))
  child.on('error', () => fail(NODE_ADVICE))
  child.on('exit', (status, signal) => process.exit(status ?? 128 + constants.signals[signal]))
}

/** A parent that is killed outright passes no signal on, but its channel closes. */
function endWithParent() {
  process.on('disconnect', () => process.exit(1))
  process.channel?.unref()
}

if (isNodeRecentEnough()) {
  const cli = new URL('../out/main/cli.js', import.meta.url)
  if (!existsSync(cli)) fail('Manaboard is not built yet. Run "npm start" in its folder.')
  endWithParent()
  await import(cli.href)
} else {
  runAgainOn(findBundledNode() ?? fail(NODE_ADVICE))
}
