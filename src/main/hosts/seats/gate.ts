import type { IncomingMessage } from 'node:http'
import type { SeatService } from '../../desk/seats/service'

export interface Visit {
  token: string
  holder: 'seat' | 'television'
  /** What follows `/TOKEN/`. */
  path: string
}

const TARGET = /^\/([0-9a-f]{32})\/([^?]*)/

/**
 * A site that points its own name at this machine still sends that name as the Host, so only the bare
 * address is taken. On loopback, so is a name under `.test`, which nobody can register: a browser that
 * maps one there treats the page as a real phone does, as no secure context.
 */
function isOurPage({ headers: { host = '', origin }, socket }: IncomingMessage): boolean {
  const { localAddress = '', localPort = 0 } = socket
  const isTrial = localAddress === '127.0.0.1' && host.endsWith(`.test:${localPort}`)
  const isOurHost = host === `${localAddress}:${localPort}` || isTrial
  return isOurHost && (origin === undefined || origin === `http://${host}`)
}

/** Who is asking, if they may ask at all. */
export function admit(service: SeatService, request: IncomingMessage): Visit | undefined {
  const [, token, path = ''] = TARGET.exec(request.url ?? '') ?? []
  if (!token || !isOurPage(request)) return undefined
  const holder = service.admit(token)
  return holder && { token, holder, path }
}
