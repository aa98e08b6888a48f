import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test } from 'vitest'
import { servePageFile } from './page-files'

const folder = mkdtempSync(join(tmpdir(), 'manaboard-'))
const pageDir = join(folder, 'page')
mkdirSync(join(pageDir, 'assets'), { recursive: true })
writeFileSync(join(pageDir, 'index.html'), 'the page')
writeFileSync(join(pageDir, 'assets', 'a b.js'), 'the script')
writeFileSync(join(folder, 'page-notes.txt'), 'for the GM only')
afterAll(() => rmSync(folder, { recursive: true }))

test.each([
  ['/', 'the page', 'text/html'],
  ['/assets/a%20b.js', 'the script', 'text/javascript'],
])('serves %s', async (path, text, type) => {
  const response = await servePageFile(pageDir, path)
  expect(await response.text()).toBe(text)
  expect(response.headers.get('Content-Type')).toContain(type)
})

test.each([
  ['a missing file', '/missing.js'],
  ['a folder', '/assets'],
  ['a neighbour whose name starts like the folder', '/../page-notes.txt'],
  ['an encoded way out', '/assets/%2e%2e%2f%2e%2e%2fpage-notes.txt'],
  ['a way out by backslash', '/..%5cpage-notes.txt'],
  ['broken encoding', '/%e0%a4%a'],
  ['a null byte', '/index.html%00'],
])('does not serve %s', async (_, path) => {
  expect((await servePageFile(pageDir, path)).status).toBe(404)
})
