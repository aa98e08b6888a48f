import { defineStore } from 'pinia'
import type { Command } from '@shared/engine/commands'
import type { ActionId } from '@shared/protocol/actions'
import { useBehaviours } from '../shell/behaviours'
import { useConnection } from './connection'

/** Buttons, keys, the palette and the native menu all start actions here. */
export const useActions = defineStore('actions', () => {
  const connection = useConnection()
  const behaviours = useBehaviours()

  function isAvailable(id: ActionId): boolean {
    const { anytime = false, when } = behaviours[id]
    return anytime || (Boolean(connection.snapshot) && (when?.() ?? true))
  }

  function start(id: ActionId): void {
    if (isAvailable(id)) behaviours[id].start()
  }

  const commandOf = (id: ActionId): Command | undefined => behaviours[id].command

  return { isAvailable, start, commandOf }
})
