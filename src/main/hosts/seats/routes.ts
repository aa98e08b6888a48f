import type { IncomingMessage, ServerResponse } from 'node:http'
import { json } from 'node:stream/consumers'
import { refuse, type Refusal } from '@shared/base/refusal'
import type { SeatService } from '../../desk/seats/service'
import { PLAYERS_PAGE } from '../page-files'
import { filesOf, type PageFile } from './files'
import { admit, type Visit } from './gate'
import { Allowance, SEAT_LIMITS } from './limits'
import { streamEvents } from './streams'
import { TURNED_AWAY } from './turned-away'

export interface SeatSite {
  service: SeatService
  pageDir: string
  /** The clock by which rates are measured, in milliseconds. */
  now?: () => number
}

const PAGES = { seat: 'seat.html', television: PLAYERS_PAGE }

const HEADERS = new Map([
  ['Cache-Control', 'no-store'],
  ['Cross-Origin-Resource-Policy', 'same-origin'],
  ['Referrer-Policy', 'no-referrer'],
  ['X-Content-Type-Options', 'nosniff'],
  ['X-Frame-Options', 'DENY'],
])

const TOO_OFTEN = refuse('limit', 'That is too much at once. Wait a moment and try again.')
const TOO_LARGE = refuse('limit', 'That is more than a seat can send.')
const NOT_JSON = refuse('invalid', 'The request is not JSON.')
const NO_SUCH = refuse('missing', 'There is no such thing at a seat.')

function reply(response: ServerResponse, body: object, status = 200): void {
  response.writeHead(status, { 'Content-Type': 'application/json' }).end(JSON.stringify(body))
}

interface Rejection {
  status: number
  /** None for a stranger. */
  why?: Refusal
}

/** A seat's three verbs, and the files of its page. */
export class SeatRoutes {
  readonly verbs: Allowance
  private readonly fetches: Allowance
  private readonly pages = new Map<string, Promise<Map<string, PageFile>>>()

  constructor(private readonly site: Required<SeatSite>) {
    this.verbs = new Allowance(SEAT_LIMITS.verbs, site.now)
    this.fetches = new Allowance(SEAT_LIMITS.files, site.now)
  }

  async answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeaders(HEADERS)
    const rejection = await this.route(request, response)
    if (!rejection) return
    // So that nothing more of the request is read.
    response.setHeader('Connection', 'close')
    if (rejection.why) reply(response, rejection.why, rejection.status)
    else response.writeHead(rejection.status, { 'Content-Type': 'text/html; charset=utf-8' }).end(TURNED_AWAY)
  }

  private async route(request: IncomingMessage, response: ServerResponse): Promise<Rejection | undefined> {
    const { service } = this.site
    const visit = admit(service, request)
    if (!visit) return { status: 403 }
    const { token, holder, path } = visit
    const isFile = request.method === 'GET' && (path === '' || path.startsWith('assets/'))
    if (!(isFile ? this.fetches : this.verbs).take(token)) return { status: 429, why: TOO_OFTEN }

    // A body must state its length, so that one that is too large is refused before it is read.
    const room = request.method === 'POST' ? SEAT_LIMITS.bodyBytes : 0
    const { 'content-length': length = 0, 'transfer-encoding': chunked } = request.headers
    if (chunked || Number(length) > room) return { status: 413, why: TOO_LARGE }

    if (isFile) return this.sendFile(visit, request, response)
    if (holder === 'seat' && request.method === 'GET' && path === 'view') {
      streamEvents(response, (line) => service.watch(token, line))
      return undefined
    }
    if (holder !== 'seat' || request.method !== 'POST' || (path !== 'odds' && path !== 'propose'))
      return { status: 404, why: NO_SUCH }
    const body = await json(request).catch(() => undefined)
    if (body === undefined) return { status: 400, why: NOT_JSON }
    reply(response, service[path](token, body))
    return undefined
  }

  /** Read once, unless the reading fails. */
  private filesFor(holder: Visit['holder']): Promise<Map<string, PageFile>> {
    const files = this.pages.get(holder) ?? filesOf(this.site.pageDir, PAGES[holder])
    this.pages.set(holder, files)
    files.catch(() => this.pages.delete(holder))
    return files
  }

  private async sendFile(
    { holder, path }: Visit,
    request: IncomingMessage,
    response: ServerResponse,
  ): Promise<Rejection | undefined> {
    const file = (await this.filesFor(holder)).get(path)
    if (!file) return { status: 404, why: NO_SUCH }
    const gzipped = request.headers['accept-encoding']?.includes('gzip') ? file.gzipped : undefined
    if (gzipped) response.setHeader('Content-Encoding', 'gzip')
    // An asset's name changes with what it holds.
    if (path !== '') response.setHeader('Cache-Control', 'private, max-age=31536000, immutable')
    response.setHeader('Content-Type', file.type).setHeader('Vary', 'Accept-Encoding')
    response.end(gzipped ?? file.bytes)
    return undefined
  }
}
