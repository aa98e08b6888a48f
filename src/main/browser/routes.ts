import { Hono, type Handler } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { secureHeaders } from 'hono/secure-headers'
import { streamSSE } from 'hono/streaming'
import { LIMITS } from '@shared/limits'
import type { Api } from '../api'
import { PLAYERS_PAGE, servePageFile } from '../page-files'
import { guard } from './guard'

export interface Site {
  api: Pick<Api, 'request' | 'subscribe' | 'subscribePlayers'>
  pageDir: string
  /** Opens the players' screen, and nothing else. */
  playersToken: string
}

const RECONNECT_MS = 1000

const pushes =
  (subscribe: Api['subscribePlayers']): Handler =>
  (context) =>
    streamSSE(context, async (stream) => {
      const unsubscribe = subscribe((json) => void stream.writeSSE({ data: json }))
      // Some browsers report the stream as open only once it has carried something.
      await stream.write(`retry: ${RECONNECT_MS}\n\n`)
      await new Promise<void>((resolve) => stream.onAbort(resolve))
      unsubscribe()
    })

/**
 * The token is the first step of every path, so the page's relative URLs carry it unaided.
 * A cookie would also be sent to every other port of this machine.
 */
export function createRoutes({ api, pageDir, playersToken }: Site, token: string): Hono {
  const base = `/${token}`
  const routes = new Hono()
  routes.use(
    secureHeaders({ xFrameOptions: 'DENY', strictTransportSecurity: false }),
    guard([token, playersToken]),
  )

  const pageFile: Handler = (context) =>
    servePageFile(pageDir, new URL(context.req.url).pathname.replace(/^\/\w+/, ''))
  routes.get('/:token', (context) => context.redirect(`${context.req.path}/`))

  routes.post(`${base}/api`, bodyLimit({ maxSize: LIMITS.transportBytes }), async (context) => {
    const reply = await api.request(await context.req.text())
    return context.body(reply, 200, { 'Content-Type': 'application/json' })
  })

  routes.get(
    `${base}/pushes`,
    pushes((listener) => api.subscribe(listener)),
  )
  routes.get(`${base}/*`, pageFile)

  const players = `/${playersToken}`
  routes.get(`${players}/pushes`, pushes(api.subscribePlayers))
  routes.get(`${players}/`, () => servePageFile(pageDir, `/${PLAYERS_PAGE}`))
  routes.get(`${players}/assets/:file{[\\w.-]+}`, pageFile)
  return routes
}
