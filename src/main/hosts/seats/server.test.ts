import { once } from 'node:events'
import { connect } from 'node:net'
import { gunzipSync } from 'node:zlib'
import { expect, onTestFinished, test, vi } from 'vitest'
import { WebSocket } from 'ws'
import { scratchFolder } from '../../testing/scratch'
import { seated, send, watch } from '../../testing/seats'
import { serveSeats } from './server'

async function connection(port) {
  const socket = connect(Number(port), '127.0.0.1').on('error', () => {})
  onTestFinished(() => void socket.destroy())
  await once(socket, 'connect')
  return socket
}

test('serves the seat’s own files, compressed and with no referrer, and nothing of the GM’s', async () => {
  const { url } = (await seated()).first
  const shared = await send(`${url}assets/shared-1.js`, { headers: { 'Accept-Encoding': 'gzip' } })
  expect(gunzipSync(shared.bytes).toString()).toBe('shared')
  expect((await send(url)).headers['referrer-policy']).toBe('no-referrer')
  for (const path of ['index.html', 'assets/console-1.js', 'assets/..%2Findex.html', 'pushes'])
    expect((await send(url + path)).status).toBe(404)
  expect((await send(`${url}api`, { body: { type: 'state' } })).status).toBe(404)
})

test('answers to its address, and on loopback to a test name, but to no other site', async () => {
  const { url } = (await seated()).first
  const { port } = new URL(url)
  const statusWith = async (headers) => (await send(url, { headers })).status
  expect(await statusWith({ Host: `laptop.test:${port}` })).toBe(200)
  expect(await statusWith({ Host: `laptop.test.example.com:${port}` })).toBe(403)
  expect(await statusWith({ Origin: 'http://example.com' })).toBe(403)
})

test('the television gets the players’ screen and no verb; a seat gets no socket', async () => {
  const app = await seated()
  const { television } = await app.seats()
  expect((await send(television)).text).toContain('players-1.js')
  expect((await send(`${television}view`)).status).toBe(404)
  expect((await send(`${television}odds`, { body: { spell: 'Shield' } })).status).toBe(404)
  const socketAt = (url) => new WebSocket(`${url.replace('http', 'ws')}pushes`)
  expect(String(await once(socketAt(app.first.url), 'error'))).toContain('403')
  const socket = socketAt(television)
  const [view] = await once(socket, 'message')
  expect(JSON.parse(view).time).toContain('08:00')
  await Promise.all([once(socket, 'close'), app.ask('revokeSeat', { who: null })])
  expect((await send(television)).status).toBe(403)
})

test('refuses a body that is too large before it arrives, and one that is not JSON', async () => {
  const odds = `${(await seated()).first.url}odds`
  expect((await send(odds, { body: '', headers: { 'Content-Length': 16_385 } })).status).toBe(413)
  expect((await send(odds, { body: '{}', headers: { 'Transfer-Encoding': 'chunked' } })).status).toBe(413)
  expect((await send(odds, { body: '{' })).status).toBe(400)
})

test('a seat that asks too often waits, and the others do not', async () => {
  const { first, second, clock } = await seated()
  const ask = async ({ url }) => (await send(`${url}odds`, { body: {} })).status
  for (let count = 0; count < 60; count++) expect(await ask(first)).toBe(200)
  expect([await ask(first), await ask(second)]).toEqual([429, 200])
  clock.ms += 200
  expect([await ask(first), await ask(first)]).toEqual([200, 429])
})

test('a device with no token is cut off once it has knocked too often', async () => {
  const { first, clock } = await seated()
  const { origin } = new URL(first.url)
  for (let count = 0; count < 200; count++) expect((await send(origin)).status).toBe(403)
  await expect(send(origin)).rejects.toThrow()
  clock.ms += 50
  expect((await send(origin)).status).toBe(403)
})

test('a device holds 64 connections at most, and one that dawdles over a request is dropped', async () => {
  const { url } = (await seated()).first
  const held = await Promise.all(Array.from({ length: 64 }, () => connection(new URL(url).port)))
  await expect(send(url)).rejects.toThrow()
  const [answer] = await once(held[0].setEncoding('utf8'), 'data')
  expect(answer).toContain('408')
})

test('a seat’s fifth stream takes the place of its oldest', async () => {
  const { first } = await seated()
  const phones = []
  for (let count = 0; count < 5; count++) phones.push(await watch(first))
  await expect.poll(() => phones.map(({ closed }) => closed)).toEqual([true, false, false, false, false])
  expect(phones[0].gone).toBe(false)
})

test('a stream that is not read is dropped, and not kept in memory', async () => {
  const [watching, unwatch] = [Promise.withResolvers(), vi.fn()]
  const service = { admit: () => 'seat', watch: (_, line) => (watching.resolve(line), unwatch) }
  const server = await serveSeats({ service, pageDir: scratchFolder() }, '127.0.0.1', 0)
  onTestFinished(server.close)
  const socket = await connection(server.port)
  socket.write(`GET /${'a'.repeat(32)}/view HTTP/1.1\r\nHost: 127.0.0.1:${server.port}\r\n\r\n`)
  const line = await watching.promise
  for (let count = 0; count < 200; count++) line.send('x'.repeat(100_000))
  await expect.poll(() => unwatch).toHaveBeenCalled()
})
