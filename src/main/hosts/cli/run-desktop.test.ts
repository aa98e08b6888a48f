import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { beforeEach, describe, expect, onTestFinished, test, vi } from 'vitest'
import { runDesktop } from './run-desktop'

/** An app folder with Electron's package, whose binary is this shell script or has not been fetched. */
function appWithElectron(script?: string): string {
  const appDir = mkdtempSync(join(tmpdir(), 'manaboard-'))
  onTestFinished(() => rmSync(appDir, { recursive: true }))
  const electron = join(appDir, 'node_modules/electron')
  mkdirSync(join(electron, 'dist'), { recursive: true })
  writeFileSync(join(electron, 'index.js'), 'throw new Error("Importing Electron starts a download.")')
  if (script) {
    writeFileSync(join(electron, 'path.txt'), 'electron')
    writeFileSync(join(electron, 'dist/electron'), `#!/bin/sh\n${script}`, { mode: 0o755 })
  }
  return appDir
}

describe.skipIf(process.platform === 'win32')('runDesktop', () => {
  beforeEach(() => void vi.stubEnv('DISPLAY', ':0'))

  test('hands Electron the app and the campaign', async () => {
    const appDir = appWithElectron('printf %s "$2" > "$1/heard"')
    expect(await runDesktop(appDir, '/games/The Vale')).toBeUndefined()
    expect(readFileSync(join(appDir, 'heard'), 'utf8')).toBe('--campaign=/games/The Vale')
  })

  test.each([
    ['Electron is not installed', undefined, undefined],
    ['Electron could not start', 'exit 127', 'It ended with status 127.'],
    ['Electron could not start', 'echo "libnss3.so: cannot open" >&2; exit 127', 'libnss3.so: cannot open'],
  ])('reports that %s, and what it said', async (reason, script, detail) => {
    expect(await runDesktop(appWithElectron(script), undefined)).toEqual({ reason, detail })
  })

  test('reports a binary that is missing', async () => {
    const appDir = appWithElectron('exit 0')
    rmSync(join(appDir, 'node_modules/electron/dist/electron'))
    expect((await runDesktop(appDir, undefined))?.detail).toContain('ENOENT')
  })

  test('gives the remedy for a sandbox that is not set up', async () => {
    const complaint = 'The SUID sandbox helper binary was found, but is not configured correctly.'
    const obstacle = await runDesktop(appWithElectron(`echo "${complaint}" >&2; exit 133`), undefined)
    expect(obstacle?.reason).toBe('Electron’s sandbox is not set up')
    expect(obstacle?.detail).toMatch(
      /chown root:root ('.+\/electron\/dist\/chrome-sandbox')\n.+chmod 4755 \1$/,
    )
  })
})
