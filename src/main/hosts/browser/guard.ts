import { timingSafeEqual } from 'node:crypto'
import type { MiddlewareHandler } from 'hono'

const LOOPBACK_HOST = /^(127\.0\.0\.1|localhost)(:\d+)?$/

/** Any site that the GM visits can aim requests at this port, so each must prove that it is our page's. */
export function guard(tokens: string[]): MiddlewareHandler {
  const keys = tokens.map((token) => Buffer.from(token))
  return async (context, next) => {
    // A site that points its own name at 127.0.0.1 still sends that name as the Host.
    const host = context.req.header('Host') ?? ''
    const origin = context.req.header('Origin')
    const isOurPage = LOOPBACK_HOST.test(host) && (origin === undefined || origin === `http://${host}`)
    const offered = Buffer.from(context.req.path.split('/')[1] ?? '')
    const matches = keys.some((key) => key.length === offered.length && timingSafeEqual(key, offered))
    if (isOurPage && matches) return next()
    return context.text('Open the whole address that Manaboard printed when it started.', 403)
  }
}
