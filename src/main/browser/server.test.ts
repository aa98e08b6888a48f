import { once } from 'node:events'
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { request, type OutgoingHttpHeaders } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test, vi } from 'vitest'
import { LIMITS } from '@shared/limits'
import { serveSite } from './server'

const PLAYERS = 'f'.repeat(32)

async function startSite(port?: number) {
  const pageDir = mkdtempSync(join(tmpdir(), 'manaboard-'))
  onTestFinished(() => rmSync(pageDir, { recursive: true }))
  writeFileSync(join(pageDir, 'index.html'), 'the page')
  writeFileSync(join(pageDir, 'players.html'), 'the players’ page')
  const listeners = new Set<(json: string) => void>()
  const api = {
    request: vi.fn(async (json: string) => `{"heard":${json}}`),
    subscribePlayers: () => () => undefined,
    subscribe(listener: (json: string) => void) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
  }
  const { url, close } = await serveSite({ api, pageDir, playersToken: PLAYERS }, port)
  onTestFinished(close)
  return { url, api, listeners }
}

/** Unlike `fetch`, this can send any Host or Content-Length. */
async function post(url: string | URL, headers: OutgoingHttpHeaders = {}) {
  const [response] = await once(request(url, { method: 'POST', headers }).end('"Ilsa"'), 'response')
  return { status: response.statusCode, body: await text(response) }
}

test('serves the page on loopback, where no other site may frame it or learn its address', async () => {
  const { url } = await startSite()
  expect(url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/)
  const response = await fetch(url)
  expect(await response.text()).toBe('the page')
  expect(response.headers.get('X-Frame-Options')).toBe('DENY')
  expect(response.headers.get('Referrer-Policy')).toBe('no-referrer')
})

test('restores a last slash lost in copying, which relative URLs depend on', async () => {
  const { url } = await startSite()
  expect((await fetch(url.slice(0, -1))).url).toBe(url)
})

test('carries a request to the API and its reply back', async () => {
  const { url } = await startSite()
  const reply = await post(`${url}api`, { Origin: new URL(url).origin })
  expect(reply).toEqual({ status: 200, body: '{"heard":"Ilsa"}' })
})

test.each(['/', '/api', '/pushes', `/${'0'.repeat(32)}/`])(
  'refuses %s, which lacks the token',
  async (path) => {
    const { url } = await startSite()
    expect((await fetch(new URL(path, url))).status).toBe(403)
    expect((await post(new URL(path, url))).status).toBe(403)
  },
)

test.each([
  ['another Host', { Host: '127.0.0.1.example.com' }, 403],
  ['another Origin', { Origin: 'https://example.com' }, 403],
  ['an Origin on another port', { Origin: 'http://127.0.0.1:1' }, 403],
  ['an opaque Origin', { Origin: 'null' }, 403],
  ['too large a body', { 'Content-Length': LIMITS.transportBytes + 1 }, 413],
])('refuses %s, even with the token', async (_, headers, status) => {
  const { url, api } = await startSite()
  expect((await post(`${url}api`, headers)).status).toBe(status)
  expect(api.request).not.toHaveBeenCalled()
})

test('streams pushes in order until the page leaves', async () => {
  const { url, listeners } = await startSite()
  const response = await fetch(`${url}pushes`)
  for (const push of ['1', '2']) listeners.forEach((listener) => listener(push))
  let received = ''
  for await (const chunk of response.body!.pipeThrough(new TextDecoderStream())) {
    received += chunk
    if (received.includes('data: 2')) break
  }
  expect(received).toContain('data: 1\n\ndata: 2\n\n')
  await expect.poll(() => listeners.size).toBe(0)
})

test('says what is wrong with a port', async () => {
  const taken = Number(new URL((await startSite()).url).port)
  await expect(startSite(taken)).rejects.toThrow(`Port ${taken} is in use`)
  await expect(startSite(70_000)).rejects.toThrow('from 0 to 65535')
})

test('the players’ token opens their page, and nothing else', async () => {
  const { url, api } = await startSite()
  const players = new URL(`/${PLAYERS}/`, url)
  expect(await (await fetch(players)).text()).toBe('the players’ page')
  expect((await post(new URL('api', players))).status).toBe(404)
  for (const path of ['index.html', 'assets/..%2Findex.html'])
    expect((await fetch(new URL(path, players))).status).toBe(404)
  expect(api.request).not.toHaveBeenCalled()
})
