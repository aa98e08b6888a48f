import { Hono } from 'hono'
import { bodyLimit } from 'hono/body-limit'
import { secureHeaders } from 'hono/secure-headers'
import { streamSSE } from 'hono/streaming'
import { LIMITS } from '@shared/limits'
import type { Api } from '../api'
import { servePageFile } from '../page-files'
import { guard } from './guard'

export interface Site {
  api: Pick<Api, 'request' | 'subscribe'>
  pageDir: string
}

const RECONNECT_MS = 1000

/**
 * The token is the first step of every path, so the page's relative URLs carry it unaided.
 * A cookie would also be sent to every other port of this machine.
 */
export function createRoutes({ api, pageDir }: Site, token: string): Hono {
  const base = `/${token}`
  const routes = new Hono()
  routes.use(secureHeaders({ xFrameOptions: 'DENY', strictTransportSecurity: false }), guard(token))

  routes.post(`${base}/api`, bodyLimit({ maxSize: LIMITS.transportBytes }), async (context) => {
    const reply = await api.request(await context.req.text())
    return context.body(reply, 200, { 'Content-Type': 'application/json' })
  })

  routes.get(`${base}/pushes`, (context) =>
    streamSSE(context, async (stream) => {
      const unsubscribe = api.subscribe((json) => void stream.writeSSE({ data: json }))
      // Some browsers report the stream as open only once it has carried something.
      await stream.write(`retry: ${RECONNECT_MS}\n\n`)
      await new Promise<void>((resolve) => stream.onAbort(resolve))
      unsubscribe()
    }),
  )

  routes.get(base, (context) => context.redirect(`${base}/`))
  routes.get(`${base}/*`, (context) =>
    servePageFile(pageDir, new URL(context.req.url).pathname.slice(base.length)),
  )
  return routes
}
