import { upgradeWebSocket } from '@hono/node-server'
import type { MiddlewareHandler } from 'hono'
import { makePulse } from '@shared/protocol/contact'
import type { Api } from '../../desk/api'

const PULSE_MS = 1000

/** Opens a WebSocket that carries pushes and a steady pulse to a page. Nothing is read from it. */
export function pushes(subscribe: Api['subscribePlayers']): MiddlewareHandler {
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
      onClose() {
        unsubscribe?.()
        clearInterval(pulses)
      },
    }
  })
}
