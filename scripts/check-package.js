// Installs the tarball as a GM would, far from the checkout, and plays a little with it.
import assert from 'node:assert/strict'
import { execFileSync, spawn } from 'node:child_process'
import { once } from 'node:events'
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { delimiter, join } from 'node:path'
import { createInterface } from 'node:readline'
import { fail, npm, ROOT, TO_STDERR } from './run.js'

const TIMEOUT_MS = 60_000
const SHIPPED = [
  'LICENSE',
  'NOTICE.md',
  'README.md',
  'bin',
  'node_modules',
  'out',
  'package.json',
  'resources',
]

const folder = mkdtempSync(join(tmpdir(), 'manaboard-'))
process.on('exit', () => rmSync(folder, { recursive: true }))
const installed = join(folder, 'lib/node_modules/manaboard')
const bin = join(folder, 'bin/manaboard')

// npm has put the checkout's Node first on the PATH, but a GM has only the system's.
const PATH = process.env.PATH.split(delimiter)
  .filter((entry) => !entry.includes('node_modules'))
  .join(delimiter)
const options = { cwd: folder, env: { ...process.env, PATH, MANABOARD_HOME: folder }, timeout: TIMEOUT_MS }

const manaboard = (...args) => execFileSync(bin, args, { ...options, encoding: 'utf8' })

/** npm drops this line whenever it rewrites the lock file, and then calls node-gyp for no reason. */
function checkLockFile() {
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'))
  if (packages['node_modules/better-sqlite3'].gypfile !== false)
    fail(
      'Put "gypfile": false back under better-sqlite3 in package-lock.json, or a git install needs a compiler.',
    )
}

function install() {
  const quietly = (...args) => npm([...args, '--loglevel=error'], { stdio: TO_STDERR })
  if (!quietly('pack', '--foreground-scripts=false', '--pack-destination', folder))
    fail('npm could not pack.')
  const [tarball] = readdirSync(folder)
  const flags = ['--global', '--prefix', folder, '--prefer-offline', '--no-audit', '--no-fund']
  if (!quietly('install', ...flags, join(folder, tarball))) fail('The tarball could not be installed.')
}

function checkContents() {
  assert.deepEqual(readdirSync(installed).sort(), SHIPPED)
  assert.ok(existsSync(join(installed, 'resources/party.schema.json')), 'The party’s schema is missing.')
}

function checkCommandLine() {
  manaboard('import', 'Vale.manaboard', join(installed, 'resources/samples/party.csv'))
  manaboard('do', 'Vale.manaboard', 'Wren sleep', '+1h')
  const { clock, characters } = JSON.parse(manaboard('export', 'Vale.manaboard', '--format', 'json'))
  assert.equal(clock.seconds, 9 * 3600)
  assert.equal(characters.find(({ name }) => name === 'Wren').mana.current, 10)
}

async function fetchText(url, request) {
  const response = await fetch(url, request)
  assert.equal(response.status, 200, `${url} was not served.`)
  return response.text()
}

async function checkPages(url) {
  for (const page of [url, `${url}players.html`]) {
    const assets = (await fetchText(page)).match(/assets\/[^"]+/g)
    assert.ok(assets, `${page} loads nothing.`)
    for (const asset of assets) await fetchText(url + asset)
  }
  const state = await fetchText(`${url}api`, { method: 'POST', body: '{"type":"state"}' })
  assert.equal(JSON.parse(state).snapshot.campaign.clock, 9 * 3600)
}

/** Without `--browser`, because an installed copy has no Electron and must find its own way there. */
async function checkConsole() {
  const host = spawn(bin, ['Vale.manaboard', '--no-open'], { ...options, stdio: ['ignore', 'pipe', 2] })
  const exited = once(host, 'exit')
  try {
    const { value: url } = await createInterface(host.stdout)[Symbol.asyncIterator]().next()
    assert.ok(url, 'The console printed no address.')
    await checkPages(url)
  } finally {
    host.kill()
    await exited
  }
  assert.equal(host.exitCode, 0, 'The console did not stop cleanly.')
}

if (process.platform === 'win32') fail('This check needs macOS or Linux.')
checkLockFile()
install()
checkContents()
checkCommandLine()
await checkConsole()
console.log('The installed tarball imports, advances, exports and serves the console.')
