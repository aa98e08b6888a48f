import { once } from 'node:events'
import type { Server } from 'node:http'
import type { AddressInfo } from 'node:net'
import { createAdaptorServer } from '@hono/node-server'
import { WebSocketServer } from 'ws'
import { MOST_SOCKET_CHARACTERS } from '@shared/protocol/contact'
import { newAddress, type Address } from './addresses'
import { createRoutes, type Site } from './routes'

export interface RunningSite {
  address: Address
  /** Holds the token: whoever has this address has the console. */
  url: string
  playersUrl: string
  close: () => void
}

const LOOPBACK = '127.0.0.1'

/** A character takes at most three bytes, which leaves room for a call's ticket and deadline. */
const MOST_SOCKET_BYTES = 4 * MOST_SOCKET_CHARACTERS

/**
 * Serves the page and the API to this machine alone, at the first `known` address that is free, or else
 * at a new one. A `port` other than 0 rules out every other.
 */
export async function serveSite(site: Site, known: Address[], port = 0): Promise<RunningSite> {
  if (!Number.isInteger(port) || port < 0 || port > 65_535) {
    throw new Error('A port is a whole number from 0 to 65535.')
  }
  const suitable = known.filter((address) => port === 0 || address.port === port)
  let cause: unknown
  for (const address of [...suitable, newAddress(port)]) {
    try {
      return await serveAt(site, address)
    } catch (error) {
      cause = error
    }
  }
  throw new Error(`Port ${port} is in use or not allowed. Choose another, or leave out --port.`, { cause })
}

async function serveAt(site: Site, address: Address): Promise<RunningSite> {
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MOST_SOCKET_BYTES })
  const { fetch } = createRoutes(site, address)
  const server = createAdaptorServer({ fetch, websocket: { server: sockets } }) as Server
  await once(server.listen(address.port, LOOPBACK), 'listening')
  const { port } = server.address() as AddressInfo
  return {
    address: { ...address, port },
    url: `http://${LOOPBACK}:${port}/${address.token}/`,
    playersUrl: `http://${LOOPBACK}:${port}/${address.playersToken}/`,
    close() {
      for (const socket of sockets.clients) socket.terminate()
      server.close().closeAllConnections()
    },
  }
}
