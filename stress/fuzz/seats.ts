import assert from 'node:assert/strict'
import { once } from 'node:events'
import { mkdtempSync, rmSync } from 'node:fs'
import { request } from 'node:http'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { text } from 'node:stream/consumers'
import { inspect } from 'node:util'
import * as fc from 'fast-check'
import { seatView } from '@shared/features/seats/view'
import { createApi } from '../../src/main/desk/api'
import { createBrowserHost } from '../../src/main/hosts/browser/host'
import { serveSeats } from '../../src/main/hosts/seats/server'
import { TURNED_AWAY } from '../../src/main/hosts/seats/turned-away'
import { anySeatRequest } from './seat-requests'

const PAGE_DIR = join(import.meta.dirname, '../../out/renderer')
const SYSTEMS = ['mana', 'fudge']

async function send(port, { method, token, path, body }) {
  const headers = { 'Content-Length': Buffer.byteLength(body) }
  const asked = request({ host: '127.0.0.1', port, method, path: `/${token}/${path}`, headers, agent: false })
  const [response] = await once(asked.end(body), 'response')
  return { status: response.statusCode, body: await text(response) }
}

/** Throws on a fault, and says whether the request was accepted. */
function judge({ admitted, method }, { status, body }) {
  if (!admitted) assert.deepEqual({ status, body }, { status: 403, body: TURNED_AWAY })
  if (!admitted || (method === 'GET' && status === 200)) return false
  const { kind } = JSON.parse(body)
  assert.ok(
    status < 500 && ['refusal', 'odds', 'proposed'].includes(kind),
    `It was answered with ${status} ${body}`,
  )
  return kind !== 'refusal'
}

async function fuzzSeat(ask, system, { seed, inputs }) {
  await ask('openSample', { system })
  const [seat] = (await ask('openSeats', { address: '127.0.0.1' })).seats.seats
  const { campaign, revision } = (await ask('state')).snapshot
  const anyRequest = anySeatRequest({ ...seat, view: seatView(campaign, seat.who) })
  const requests = await fc.sample(anyRequest, { seed, numRuns: Math.ceil(inputs / SYSTEMS.length) })
  let accepted = 0
  for (const sent of requests) {
    try {
      if (judge(sent, await send(new URL(seat.url).port, sent))) accepted++
      for (const { key, who } of (await ask('seats')).seats.waiting) {
        assert.equal(who, seat.who, 'It proposed for another seat.')
        await ask('declineProposal', { key })
      }
      assert.equal((await ask('state')).snapshot.revision, revision, 'It changed the campaign.')
    } catch (error) {
      return [`a ${system} seat: ${error.message}\n${inspect(sent, { maxStringLength: 1000 })}`]
    }
  }
  console.log(
    `a ${system} seat: ${requests.length} requests, ${accepted} accepted; the campaign never changed.`,
  )
  return accepted > 0 ? [] : [`a ${system} seat: no request was accepted, so the rules were never reached.`]
}

/** Sends requests to a real seats' server on loopback. Its clock runs fast, so that no rate holds them back. */
export async function fuzzSeats(settings) {
  const home = mkdtempSync(join(tmpdir(), 'manaboard-seats-'))
  let clock = 0
  const now = () => (clock += 1000)
  const api = createApi({
    ...createBrowserHost(home, () => undefined),
    serveSeats: (service, address, port) => serveSeats({ service, pageDir: PAGE_DIR, now }, address, port),
  })
  const ask = async (type, fields) => JSON.parse(await api.request(JSON.stringify({ type, ...fields })))
  try {
    const failures = []
    for (const system of SYSTEMS) failures.push(...(await fuzzSeat(ask, system, settings)))
    return failures
  } finally {
    api.close()
    rmSync(home, { recursive: true })
  }
}
