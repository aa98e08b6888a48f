import { defineStore } from 'pinia'
import { shallowRef, type Component } from 'vue'
import type { Campaign } from '@shared/campaign/model'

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
  /** In place of the board; null for the board itself. */
  const view = shallowRef<(Shown & { name: string }) | null>(null)
  /** The last is on top. */
  const dialogs = shallowRef<Shown[]>([])
  const notice = shallowRef<Notice | null>(null)
  /** The campaign as it would be after what is being typed or hovered. */
  const foreseen = shallowRef<Campaign | null>(null)

  function show(name: string, component: Component, props?: Shown['props']): void {
    view.value = { name, component, props }
    notice.value = null
  }

  function open(component: Component, props?: Shown['props']): void {
    dialogs.value = [...dialogs.value, { component, props }]
    notice.value = null
  }

  function close(): void {
    dialogs.value = dialogs.value.slice(0, -1)
    notice.value = null
  }

  return { view, dialogs, notice, foreseen, show, open, close }
})
