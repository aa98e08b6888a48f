import { useEventListener } from '@vueuse/core'
import { ACTION_LIST, type ActionId } from '@shared/actions'
import { useActions } from './actions'
import { useConnection } from './connection'
import { useScreen } from './screen'

const IS_MAC = navigator.userAgent.includes('Mac')

export const keyLabel = (keys: string): string =>
  keys.replace('Mod', IS_MAC ? '⌘' : 'Ctrl').replaceAll('+', ' ')

export const isTyping = (): boolean =>
  document.activeElement?.matches('input:not([type=checkbox], [type=radio]), textarea, select') ?? false

/** Once a box has saved its edit, it is the campaign's to undo. */
const hasTextToUndo = (): boolean => isTyping() && !document.activeElement?.hasAttribute('data-saved')

function keysOf({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  // Shift is part of how "?" is typed, but makes another shortcut of a letter.
  const shifted = shiftKey && /^[a-z]$/i.test(key)
  const held = [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shifted && 'Shift']
  const keys = [...held.filter(Boolean), key.toUpperCase()].join('+')
  return keys === 'Mod+Y' ? 'Mod+Shift+Z' : keys
}

/** Starts actions from keys and from the native menu. While typing, keys and undo belong to the text. */
export function useShortcuts(): void {
  const actions = useActions()
  const screen = useScreen()
  const isHistory = (id: ActionId): boolean => id === 'undo' || id === 'redo'
  const isCovered = (): boolean => screen.dialogs.length > 0 || document.querySelector('[role=menu]') !== null

  useEventListener('keydown', (event) => {
    if (event.defaultPrevented || isCovered()) return
    if (event.key === 'Escape') {
      if (screen.notice) screen.notice = null
      else if (isTyping()) document.querySelector<HTMLElement>('.stage')?.focus({ preventScroll: true })
      else screen.view = null
      return
    }
    const keys = keysOf(event)
    const action = ACTION_LIST.find((one) => one.keys === keys)
    if (!action || (isHistory(action.id) ? hasTextToUndo() : isTyping() && !keys.startsWith('Mod'))) return
    // Else the key would also be typed into whatever box the action opens.
    event.preventDefault()
    actions.start(action.id)
  })

  useConnection().onMenuAction((id) => {
    if (isHistory(id) && hasTextToUndo()) document.execCommand(id)
    else if (!isCovered()) actions.start(id)
  })
}
