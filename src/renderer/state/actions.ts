import { defineStore } from 'pinia'
import type { InjectionKey } from 'vue'
import type { Command } from '@shared/engine/commands'
import type { ActionId } from '@shared/protocol/actions'
import { handed } from '../ui/handed'
import { useConnection } from './connection'

export interface Behaviour {
  start: () => unknown
  /** Whether it works with no campaign open. */
  anytime?: boolean
  when?: () => boolean
  /** What it would send, for a preview. */
  command?: Command
}

/** The shell provides these, as they open every feature. */
export const BEHAVIOURS: InjectionKey<() => Record<ActionId, Behaviour>> = Symbol('behaviours')

/** Buttons, keys, the palette and the native menu all start actions here. */
export const useActions = defineStore('actions', () => {
  const connection = useConnection()
  const makeBehaviours = handed(BEHAVIOURS)
  const behaviours = makeBehaviours()

  function isAvailable(id: ActionId): boolean {
    const { anytime = false, when } = behaviours[id]
    return anytime || (Boolean(connection.betweenTurns) && (when?.() ?? true))
  }

  function start(id: ActionId): void {
    if (isAvailable(id)) behaviours[id].start()
  }

  const commandOf = (id: ActionId): Command | undefined => behaviours[id].command

  return { isAvailable, start, commandOf }
})
