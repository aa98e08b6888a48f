import { defineStore } from 'pinia'
import { shallowRef, type Component } from 'vue'
import type { Campaign } from '@shared/engine/campaign'
import { useConnection } from './connection'

export interface Shown {
  component: Component
  props?: Record<string, unknown>
}

export interface Notice {
  message: string
  tone: 'harm' | 'plain'
  /** Offered as "Do it anyway". */
  overrule?: () => unknown
}

/** What is in front of the GM. None of it is part of the campaign. */
export const useScreen = defineStore('screen', () => {
  const connection = useConnection()
  /** In place of the board; null for the board itself. */
  const view = shallowRef<(Shown & { name: string }) | null>(null)
  /** The last is on top. */
  const dialogs = shallowRef<(Shown & { file?: string })[]>([])
  const notice = shallowRef<Notice | null>(null)
  /** The campaign as it would be after what is being typed or hovered. */
  const foreseen = shallowRef<Campaign | null>(null)

  /** The campaign that the GM's acts are meant for. Another window may have opened another under a dialog. */
  const meantFile = (): string | undefined => dialogs.value[0]?.file ?? connection.snapshot?.file

  function show(name: string, component: Component, props?: Shown['props']): void {
    view.value = { name, component, props }
    notice.value = null
  }

  function open(component: Component, props?: Shown['props']): void {
    dialogs.value = [...dialogs.value, { component, props, file: meantFile() }]
    notice.value = null
  }

  function close(): void {
    dialogs.value = dialogs.value.slice(0, -1)
    notice.value = null
  }

  return { view, dialogs, notice, foreseen, meantFile, show, open, close }
})
