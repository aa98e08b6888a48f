import { defineStore } from 'pinia'
import { shallowReactive, shallowRef, watch, type Component } from 'vue'
import type { Id } from '@shared/base/fields'
import type { Campaign } from '@shared/engine/campaign'
import type { Command } from '@shared/engine/commands'
import type { RolledCast } from '@shared/features/previews/rehearse'
import type { Act } from '@shared/kernel/phrase'
import type { WaitingProposal } from '@shared/protocol/seats'
import type { PropsFor } from '../ui/props'
import { useConnection } from './connection'

interface Shown {
  component: Component
  props?: object
}

export interface ShownDialog extends Shown {
  id: number
  /** The campaign that it was opened over. */
  file?: string
}

export interface Notice {
  message: string
  tone: 'harm' | 'plain'
  /** Beneath the message, a line for each of several people. */
  rows?: { name: string; words: string }[]
  /** Offered as "Do it anyway". */
  overrule?: () => unknown
}

/** The targets of a cast that is being aimed. */
export interface Picking {
  picked: readonly Id[]
  toggle: (who: Id) => void
}

/** A player's proposal, with what the game has left of its command. */
interface Editing extends WaitingProposal {
  command?: Command
  /** The cast as it was taken, if all that is left is its result. */
  rolled?: RolledCast
  isTakenBy: (act: Act) => boolean
}

/** What is in front of the GM. None of it is part of the campaign. */
export const useScreen = defineStore('screen', () => {
  const connection = useConnection()
  /** In place of the board; null for the board itself. */
  const view = shallowRef<(Shown & { name: string }) | null>(null)
  /** The last is on top. */
  const dialogs = shallowRef<ShownDialog[]>([])
  let opened = 0
  const notice = shallowRef<Notice | null>(null)
  /** The campaign as it would be after what is being typed or hovered. */
  const foreseen = shallowRef<Campaign | null>(null)
  /** Whom the GM has clicked on in a fight. They are shown in place of whoever acts, until the turn moves. */
  const inspected = shallowRef<Id | null>(null)
  watch(
    [
      () => connection.snapshot?.file,
      () => connection.snapshot?.campaign.fight.round,
      () => connection.snapshot?.campaign.fight.active,
    ],
    () => (inspected.value = null),
  )
  /** Holds whoever has the turn. A row that asks it about one id is woken only when that answer changes. */
  const acting = shallowReactive(new Set<Id | null | undefined>())
  watch(
    () => connection.snapshot?.campaign.fight.active,
    (now, before) => {
      acting.delete(before)
      acting.add(now)
    },
    { immediate: true },
  )
  /** While there is one, a click in the order picks a target. */
  const picking = shallowRef<Picking | null>(null)

  /** The first dialog starts from this, and what it sends may count as taking it. */
  const editing = shallowRef<Editing | null>(null)

  /** The campaign that the GM's acts are meant for. Another window may have opened another under a dialog. */
  const meantFile = (): string | undefined => dialogs.value[0]?.file ?? connection.snapshot?.file

  function show<C extends Component>(name: string, component: C, ...[props]: PropsFor<C>): void {
    view.value = { name, component, props }
    notice.value = null
  }

  function open<C extends Component>(component: C, ...[props]: PropsFor<C>): void {
    opened += 1
    dialogs.value = [...dialogs.value, { id: opened, component, props, file: meantFile() }]
    notice.value = null
  }

  /** A late reply may ask this of a dialog that the GM has already closed. */
  function close(id: number): void {
    if (!dialogs.value.some((dialog) => dialog.id === id)) return
    dialogs.value = dialogs.value.filter((dialog) => dialog.id !== id)
    if (dialogs.value.length === 0) editing.value = null
    notice.value = null
  }

  return {
    view,
    dialogs,
    notice,
    foreseen,
    inspected,
    acting,
    picking,
    editing,
    meantFile,
    show,
    open,
    close,
  }
})
