import type { HttpBindings } from '@hono/node-server'
import { Hono, type Handler } from 'hono'
import { secureHeaders } from 'hono/secure-headers'
import { LIMITS } from '@shared/base/limits'
import { IMPORT_TOO_BIG } from '@shared/engine/sheets/import'
import { DEADLINE_HEADER } from '@shared/protocol/contact'
import type { Api } from '../../desk/api'
import { PLAYERS_PAGE, servePageFile } from '../page-files'
import type { Address } from './addresses'
import { guard } from './guard'
import { pushes } from './pushes'

export interface Site {
  api: Pick<Api, 'request' | 'subscribe' | 'subscribePlayers'>
  pageDir: string
}

/** Node's own request is read directly: wrapping each in a web stream costs as much as the command. */
interface Node {
  Bindings: HttpBindings
}

/**
 * Gives nothing for a body that is too large, but still reads it to its end: answering in the
 * middle of an upload can reset the connection, and the page would never hear why.
 */
async function readBody(body: AsyncIterable<Uint8Array>): Promise<string | undefined> {
  const chunks: Uint8Array[] = []
  let bytes = 0
  for await (const chunk of body) {
    bytes += chunk.length
    if (bytes <= LIMITS.transportBytes) chunks.push(chunk)
  }
  return bytes <= LIMITS.transportBytes ? Buffer.concat(chunks).toString() : undefined
}

/**
 * The token is the first step of every path, so the page's relative URLs carry it unaided.
 * A cookie would also be sent to every other port of this machine.
 */
export function createRoutes({ api, pageDir }: Site, { token, playersToken }: Address): Hono<Node> {
  const base = `/${token}`
  const routes = new Hono<Node>()
  routes.use(
    secureHeaders({ xFrameOptions: 'DENY', strictTransportSecurity: false }),
    guard([token, playersToken]),
  )

  const pageFile: Handler = (context) =>
    servePageFile(pageDir, new URL(context.req.url).pathname.replace(/^\/\w+/, ''))
  routes.get('/:token', (context) => context.redirect(`${context.req.path}/`))

  routes.post(`${base}/api`, async (context) => {
    const json = await readBody(context.env.incoming)
    // The page has shown that contact is lost, and the GM has stopped expecting this act.
    if (Date.now() > Number(context.req.header(DEADLINE_HEADER)))
      return context.text('It came too late.', 503)
    // A refusal is an ordinary reply, as it is over IPC. The page takes an error status for a lost host.
    if (json === undefined) return context.json(IMPORT_TOO_BIG)
    return context.body(await api.request(json), 200, { 'Content-Type': 'application/json' })
  })

  routes.get(`${base}/pushes`, pushes(api.subscribe, api.request))
  routes.get(`${base}/*`, pageFile)

  const players = `/${playersToken}`
  routes.get(`${players}/pushes`, pushes(api.subscribePlayers))
  routes.get(`${players}/`, () => servePageFile(pageDir, `/${PLAYERS_PAGE}`))
  routes.get(`${players}/assets/:file{[\\w.-]+}`, pageFile)
  return routes
}
