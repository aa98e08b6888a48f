import { once } from 'node:events'
import { createServer, type IncomingMessage, type Server } from 'node:http'
import type { AddressInfo, Socket } from 'node:net'
import type { Duplex } from 'node:stream'
import { WebSocketServer } from 'ws'
import type { SeatServer } from '../../desk/seats/service'
import { admit } from './gate'
import { Allowance, SEAT_LIMITS } from './limits'
import { SeatRoutes, type SeatSite } from './routes'
import { streamSocket } from './streams'

/** The seats' own server, on Node's bare one so that every connection is counted. It is never handed the GM's API. */
export async function serveSeats(site: SeatSite, address: string, port: number): Promise<SeatServer> {
  const { service, now = () => performance.now() } = site
  const routes = new SeatRoutes({ ...site, now })
  const server = createServer({
    maxHeaderSize: SEAT_LIMITS.headerBytes,
    headersTimeout: SEAT_LIMITS.requestMs,
    requestTimeout: SEAT_LIMITS.requestMs,
    connectionsCheckingInterval: 1000,
  })
  server.maxConnections = SEAT_LIMITS.connections
  server.timeout = SEAT_LIMITS.idleMs
  const connections = limitDevices(server, now)

  server.on('request', (request, response) => {
    routes.answer(request, response).catch((error: unknown) => {
      console.error(error)
      response.destroy()
    })
  })

  const televisions = new WebSocketServer({ noServer: true, clientTracking: false, maxPayload: 128 })
  function upgrade(request: IncomingMessage, socket: Duplex, head: Buffer): void {
    const visit = admit(service, request)
    if (visit?.holder === 'television' && visit.path === 'pushes' && routes.verbs.take(visit.token))
      televisions.handleUpgrade(request, socket, head, (opened) =>
        streamSocket(opened, (line) => service.watch(visit.token, line)),
      )
    else socket.end('HTTP/1.1 403 Forbidden\r\nConnection: close\r\n\r\n', () => socket.destroy())
  }
  server.on('upgrade', (request, socket, head) => {
    try {
      upgrade(request, socket, head)
    } catch (error) {
      console.error(error)
      socket.destroy()
    }
  })

  await once(server.listen(port, address), 'listening')
  // Such as running out of file handles, which must not end the GM's session.
  server.on('error', console.error)
  return {
    port: (server.address() as AddressInfo).port,
    close() {
      server.close()
      for (const socket of connections) socket.destroy()
    },
  }
}

/** Keeps one device, with a token or without, from crowding out the rest. Gives the open connections. */
function limitDevices(server: Server, now: () => number): Set<Socket> {
  const open = new Set<Socket>()
  const connecting = new Allowance(SEAT_LIMITS.connecting, now)
  server.on('connection', (socket) => {
    const device = socket.remoteAddress ?? ''
    const held = [...open].filter(({ remoteAddress }) => remoteAddress === device).length
    if (held >= SEAT_LIMITS.connectionsForADevice || !connecting.take(device)) socket.destroy()
    else open.add(socket)
    socket.on('error', () => socket.destroy()).on('close', () => open.delete(socket))
  })
  return open
}
