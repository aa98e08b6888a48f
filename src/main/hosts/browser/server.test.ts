import { once } from 'node:events'
import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { request, type OutgoingHttpHeaders, type RequestOptions } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { expect, onTestFinished, test, vi } from 'vitest'
import { WebSocket } from 'ws'
import { LIMITS } from '@shared/base/limits'
import { DEADLINE_HEADER, MOST_SOCKET_CHARACTERS, readPulse } from '@shared/protocol/contact'
import { serveSite } from './server'

const FORBIDDEN = { status: 403, body: 'Open the whole address that Manaboard printed when it started.' }

async function startSite(port?: number, known = []) {
  const folder = mkdtempSync(join(tmpdir(), 'manaboard-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const pageDir = join(folder, 'page')
  mkdirSync(pageDir)
  writeFileSync(join(folder, 'notes.txt'), 'for the GM only')
  writeFileSync(join(pageDir, 'index.html'), 'the page')
  writeFileSync(join(pageDir, 'players.html'), 'the players’ page')
  const listeners = new Set<(json: string) => void>()
  const api = {
    request: vi.fn(async (json: string) => `{"heard":${json}}`),
    subscribePlayers(listener: (json: string) => void) {
      listener('the players’ view')
      return () => undefined
    },
    subscribe(listener: (json: string) => void) {
      listeners.add(listener)
      return () => void listeners.delete(listener)
    },
  }
  const site = await serveSite({ api, pageDir }, known, port)
  onTestFinished(site.close)
  return { ...site, api, listeners }
}

/** Unlike `fetch`, this can send any Host, and a path just as it is written. */
async function send(url: string | URL, options: RequestOptions, body?: string) {
  const [response] = await once(request(url, options).end(body), 'response')
  return { status: response.statusCode, body: await text(response) }
}

const post = (url: string | URL, headers: OutgoingHttpHeaders = {}, body = '"Ilsa"') =>
  send(url, { method: 'POST', headers }, body)

function listen(url: string, headers = {}) {
  const socket = new WebSocket(`${url}pushes`, { headers })
  const pushes: string[] = []
  const pulses: number[] = []
  socket.binaryType = 'arraybuffer'
  socket.addEventListener('message', ({ data }) =>
    typeof data === 'string' ? pushes.push(data) : pulses.push(readPulse(data)),
  )
  return { socket, pushes, pulses, opened: once(socket, 'open') }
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
    expect(await send(url, { path })).toEqual(FORBIDDEN)
    expect(await post(new URL(path, url))).toEqual(FORBIDDEN)
    await expect(listen(new URL(path, url).href).opened).rejects.toThrow('403')
  },
)

test.each([
  ['another Host', { Host: '127.0.0.1.example.com' }],
  ['another Origin', { Origin: 'https://example.com' }],
  ['an Origin on another port', { Origin: 'http://127.0.0.1:1' }],
  ['an opaque Origin', { Origin: 'null' }],
])('refuses %s, even with the token', async (_, headers) => {
  const { url, api } = await startSite()
  expect(await post(`${url}api`, headers)).toEqual(FORBIDDEN)
  await expect(listen(url, headers).opened).rejects.toThrow('403')
  expect(api.request).not.toHaveBeenCalled()
})

test.each([
  ['../notes.txt', 403],
  ['%2e%2e/notes.txt', 400],
  ['..%2Fnotes.txt', 404],
  ['..%5Cnotes.txt', 404],
])('refuses %s, which is outside the page', async (path, status) => {
  const { url } = await startSite()
  expect(await send(url, { path: new URL(url).pathname + path })).toMatchObject({ status })
})

test.each([
  ['states its length', {}],
  ['comes in chunks', { 'Transfer-Encoding': 'chunked' }],
])('answers too large a body that %s with a refusal for the page to show', async (_, headers) => {
  const { url, api } = await startSite()
  const { status, body } = await post(`${url}api`, headers, 'x'.repeat(LIMITS.transportBytes + 1))
  expect(status).toBe(200)
  expect(JSON.parse(body)).toMatchObject({ code: 'limit', message: 'An import holds at most 20 MB.' })
  expect(api.request).not.toHaveBeenCalled()
})

test('begins a request only before its deadline', async () => {
  const { url, api } = await startSite()
  expect(await post(`${url}api`, { [DEADLINE_HEADER]: Date.now() - 1 })).toMatchObject({ status: 503 })
  expect(api.request).not.toHaveBeenCalled()
  expect(await post(`${url}api`, { [DEADLINE_HEADER]: Date.now() + 60_000 })).toMatchObject({ status: 200 })
})

test('answers a call on the socket by its ticket, and only before its deadline', async () => {
  const { url, api } = await startSite()
  const { socket, pushes, opened } = listen(url)
  await opened
  for (const text of ['no ticket', `7 ${Date.now() - 1} "Wren"`, `8 ${Date.now() + 60_000} "Ilsa"`])
    socket.send(text)
  await expect.poll(() => pushes).toEqual(['7 ', '8 {"heard":"Ilsa"}'])
  expect(api.request).toHaveBeenCalledOnce()
})

test('takes the longest call in any script, and hangs up on a much longer one', async () => {
  const { url, api } = await startSite()
  const { socket, pushes, opened } = listen(url)
  await opened
  const head = `1 ${Date.now() + 60_000} `
  socket.send(head + '魔'.repeat(MOST_SOCKET_CHARACTERS))
  await expect.poll(() => pushes).toHaveLength(1)
  socket.send(head + 'x'.repeat(4 * MOST_SOCKET_CHARACTERS))
  await once(socket, 'close')
  expect(api.request).toHaveBeenCalledOnce()
})

test('tells its clock, then sends pushes in order until the page leaves', async () => {
  const { url, listeners } = await startSite()
  const before = Date.now()
  const { socket, pushes, pulses, opened } = listen(url)
  await opened
  for (const push of ['1', '2']) listeners.forEach((listener) => listener(push))
  await expect.poll(() => pushes).toEqual(['1', '2'])
  expect(pulses[0]).toBeGreaterThanOrEqual(before)
  expect(pulses[0]).toBeLessThanOrEqual(Date.now())
  socket.close()
  await expect.poll(() => listeners.size).toBe(0)
})

test('takes the first known address that is free, and never shares the tokens of one that is not', async () => {
  const [running, stopped] = [await startSite(), await startSite()]
  stopped.close()
  const known = [running.address, stopped.address]
  expect((await startSite(0, known)).address).toEqual(stopped.address)
  const { token, playersToken } = (await startSite(0, known)).address
  expect(JSON.stringify(known)).not.toMatch(new RegExp(`${token}|${playersToken}`))
})

test('keeps to the port that is asked for, with the tokens that it had there', async () => {
  const [first, second] = [await startSite(), await startSite()]
  for (const site of [first, second]) site.close()
  const known = [first.address, second.address]
  expect((await startSite(second.address.port, known)).address).toEqual(second.address)
  await expect(startSite(second.address.port, known)).rejects.toThrow('is in use')
})

test('says what is wrong with a port', async () => {
  const taken = Number(new URL((await startSite()).url).port)
  await expect(startSite(taken)).rejects.toThrow(`Port ${taken} is in use`)
  await expect(startSite(70_000)).rejects.toThrow('from 0 to 65535')
})

test('the players’ token opens their page, and nothing else', async () => {
  const { playersUrl: players, api, listeners } = await startSite()
  const { socket, pushes, opened } = listen(players)
  await opened
  await expect.poll(() => pushes).toEqual(['the players’ view'])
  expect(listeners.size).toBe(0)
  socket.send(`1 ${Date.now() + 60_000} {"type":"state"}`)
  socket.close()
  await once(socket, 'close')
  expect(await (await fetch(players)).text()).toBe('the players’ page')
  expect((await post(new URL('api', players))).status).toBe(404)
  for (const path of ['index.html', 'assets/..%2Findex.html'])
    expect((await fetch(new URL(path, players))).status).toBe(404)
  expect(api.request).not.toHaveBeenCalled()
})
