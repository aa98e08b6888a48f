import { useEventListener, useIntervalFn } from '@vueuse/core'
import { shallowRef, type Ref } from 'vue'
import type { SeatPush } from '@shared/features/seats/model'
import { isRevoked } from './ask'

/** The laptop beats every five seconds, so this is two beats missed. */
const SILENCE_MS = 12_000
const RETRY_MS = 2000

export type Contact = 'live' | 'stale' | 'revoked'

/** The seat's one stream. Only a whole view, on a stream that has not been silent since, counts as live. */
export function useContact(): { push: Ref<SeatPush | undefined>; contact: Ref<Contact> } {
  const push = shallowRef<SeatPush>()
  const contact = shallowRef<Contact>('stale')
  let stream: EventSource | undefined
  // By the wall clock, since timers stand still while a phone sleeps.
  let reconnectAt = 0

  function drop(): void {
    stream?.close()
    if (contact.value === 'live') contact.value = 'stale'
    reconnectAt = Date.now() + RETRY_MS
  }

  function revoke(): void {
    drop()
    contact.value = 'revoked'
    push.value = undefined
  }

  /** What arrives after a silence may have waited all that while, so it is not believed. */
  function heard(next?: SeatPush): void {
    if (Date.now() > reconnectAt) {
      connect()
      return
    }
    reconnectAt = Date.now() + SILENCE_MS
    if (!next) return
    push.value = next
    contact.value = 'live'
  }

  async function failed(): Promise<void> {
    // A stream that the laptop turned down is closed, but does not say why.
    const turnedDown = stream?.readyState === EventSource.CLOSED
    drop()
    if (turnedDown && (await isRevoked())) revoke()
  }

  function connect(): void {
    drop()
    if (document.hidden || contact.value === 'revoked') return
    reconnectAt = Date.now() + SILENCE_MS
    stream = new EventSource('view')
    stream.addEventListener('message', ({ data }: MessageEvent<string>) =>
      heard(JSON.parse(data) as SeatPush),
    )
    stream.addEventListener('beat', () => heard())
    stream.addEventListener('gone', revoke)
    stream.addEventListener('error', () => void failed())
  }

  useIntervalFn(() => {
    if (Date.now() > reconnectAt) connect()
  }, 250)
  useEventListener(document, 'visibilitychange', connect)
  useEventListener(['online', 'offline'], connect)
  connect()
  return { push, contact }
}
