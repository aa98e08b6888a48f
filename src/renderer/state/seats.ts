import { defineStore } from 'pinia'
import { shallowRef } from 'vue'
import { isRefusal } from '@shared/base/refusal'
import type { SeatsState } from '@shared/protocol/seats'
import { useConnection } from './connection'

/** The page's copy of how the seats stand. They are no part of the campaign. */
export const useSeats = defineStore('seats', () => {
  const connection = useConnection()
  const state = shallowRef<SeatsState>()
  connection.onSeats((pushed) => (state.value = pushed))

  /** The passing of time and a change of network are not pushed. */
  async function refresh(): Promise<void> {
    const before = state.value
    const reply = await connection.ask('seats', {})
    // A push may have overtaken this reply.
    if (!isRefusal(reply) && state.value === before) state.value = reply.seats
  }
  connection.onReplace(() => void refresh())

  return { state, refresh }
})
