import type { ServerResponse } from 'node:http'
import type { WebSocket } from 'ws'
import { makePulse } from '@shared/protocol/contact'
import type { Line } from '../../desk/seats/service'
import { SEAT_LIMITS } from './limits'

const BEAT_MS = 5000

type Watch = (line: Line) => () => void

/** A phone's view, as server-sent events. */
export function streamEvents(response: ServerResponse, watch: Watch): void {
  function write(text: string): void {
    if (response.writableLength > SEAT_LIMITS.unsentBytes) response.destroy()
    else if (!response.writableEnded) response.write(text)
  }
  response.writeHead(200, { 'Content-Type': 'text/event-stream', Connection: 'close' })
  // A browser drops an event that has no data.
  const unwatch = watch({
    send: (json) => write(`data: ${json}\n\n`),
    end: (why) => response.end(why === 'gone' ? 'event: gone\ndata: {}\n\n' : ''),
  })
  const beats = setInterval(() => write('event: beat\ndata: {}\n\n'), BEAT_MS)
  response.on('close', () => {
    clearInterval(beats)
    unwatch()
  })
}

/** The television's view, as the players' screen expects it. Nothing is read from the socket. */
export function streamSocket(socket: WebSocket, watch: Watch): void {
  function send(data: string | ArrayBuffer): void {
    if (socket.bufferedAmount > SEAT_LIMITS.unsentBytes) socket.terminate()
    else socket.send(data)
  }
  const drop = (): void => socket.terminate()
  const pulse = (): void => send(makePulse(Date.now()))
  socket.on('error', drop).on('message', drop).on('ping', drop).on('pong', drop)
  const unwatch = watch({ send, end: drop })
  const pulses = setInterval(pulse, BEAT_MS)
  pulse()
  socket.on('close', () => {
    clearInterval(pulses)
    unwatch()
  })
}
