import { upgradeWebSocket } from '@hono/node-server'
import type { MiddlewareHandler } from 'hono'
import { makeAnswer, makePulse, readCall } from '@shared/protocol/contact'
import type { Api } from '../../desk/api'

const PULSE_MS = 1000

/** Opens a WebSocket that carries pushes and a steady pulse to a page. Without `request`, nothing is read from it. */
export function pushes(subscribe: Api['subscribePlayers'], request?: Api['request']): MiddlewareHandler {
  return upgradeWebSocket(() => {
    let unsubscribe: (() => void) | undefined
    let pulses: NodeJS.Timeout | undefined
    return {
      onOpen(_event, socket) {
        const pulse = (): void => socket.send(makePulse(Date.now()))
        unsubscribe = subscribe((json) => socket.send(json))
        pulses = setInterval(pulse, PULSE_MS)
        pulse()
      },
      onMessage({ data }: MessageEvent<unknown>, socket) {
        const call = typeof data === 'string' ? readCall(data) : undefined
        if (!request || !call) return
        const answer = (json: string): void => socket.send(makeAnswer({ ticket: call.ticket, json }))
        if (Date.now() > call.deadline) answer('')
        else void request(call.json).then(answer)
      },
      onClose() {
        unsubscribe?.()
        clearInterval(pulses)
      },
    }
  })
}
