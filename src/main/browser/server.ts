import { randomBytes } from 'node:crypto'
import { once } from 'node:events'
import { createServer } from 'node:http'
import type { AddressInfo } from 'node:net'
import { getRequestListener } from '@hono/node-server'
import { createRoutes, type Site } from './routes'

export interface RunningSite {
  /** Holds the token: whoever has this address has the console. */
  url: string
  close: () => void
}

const LOOPBACK = '127.0.0.1'

export const newToken = (): string => randomBytes(16).toString('hex')

/** Serves the page and the API to this machine alone. Port 0 takes any free port. */
export async function serveSite(site: Site, port = 0): Promise<RunningSite> {
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new Error('A port is a whole number from 0 to 65535.')
  }
  const token = newToken()
  const answer = getRequestListener(createRoutes(site, token).fetch)
  const server = createServer((request, response) => void answer(request, response))
  try {
    await once(server.listen(port, LOOPBACK), 'listening')
  } catch (cause) {
    throw new Error(`Port ${port} is in use or not allowed. Choose another, or leave out --port.`, { cause })
  }
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/${token}/`,
    close: () => server.close().closeAllConnections(),
  }
}
