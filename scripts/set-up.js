// Runs before anything is installed, and on Node 20: it may import only Node's own modules.
import { createHash } from 'node:crypto'
import { existsSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { findBundledNode, isNodeRecentEnough, NODE_ADVICE } from '../bin/node-runtime.js'
import { fail, npm, ROOT, TO_STDERR } from './run.js'

const BUILD_FILES = ['package.json', 'package-lock.json', 'electron.vite.config.ts', 'tsconfig.json']
const BUILD_FOLDERS = ['src', 'resources']

// Every build empties this folder, so a stamp cannot outlive the build that it describes.
const STAMP = join(ROOT, 'out/main/.sources')

function packagesIn(lockFile) {
  const path = join(ROOT, lockFile)
  return existsSync(path) ? JSON.parse(readFileSync(path, 'utf8')).packages : {}
}

function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json')
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, wanted]) => path === '' || wanted.optional || installed[path]?.version === wanted.version,
  )
}

function fingerprintSources() {
  const nested = BUILD_FOLDERS.flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true }).map((name) => join(folder, name)),
  )
  const hash = createHash('sha256')
  for (const name of [...BUILD_FILES, ...nested].sort()) {
    const path = join(ROOT, name)
    if (!name.endsWith('.test.ts') && statSync(path).isFile()) hash.update(name).update(readFileSync(path))
  }
  return hash.digest('hex')
}

export function install() {
  if (!isInstalled()) {
    console.error('Installing dependencies…')
    // better-sqlite3 carries its binaries, yet its install script would ask for a compiler.
    const flags = ['--ignore-scripts', '--include=dev', '--no-audit', '--no-fund', '--loglevel=error']
    if (!npm(['ci', ...flags], { stdio: TO_STDERR })) fail('The dependencies could not be installed.')
  }
  if (!isNodeRecentEnough() && !findBundledNode()) fail(NODE_ADVICE)
}

export function build() {
  const fingerprint = fingerprintSources()
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8') === fingerprint) return
  console.error('Building…')
  const built = npm(['run', '--silent', 'build', '--', '--logLevel=warn'], { stdio: TO_STDERR })
  if (!built) fail('The build failed.')
  writeFileSync(STAMP, fingerprint)
}
