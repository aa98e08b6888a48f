import { useEventListener } from '@vueuse/core'
import { ACTION_LIST, type Action, type ActionId } from '@shared/protocol/actions'
import { useActions } from '../state/actions'
import { useConnection } from '../state/connection'
import { useScreen } from '../state/screen'
import { focusAndSelect } from '../ui/focus'
import { isTyping } from '../ui/keys'

/** Once a box has saved its edit, it is the campaign's to undo. */
const hasTextToUndo = (): boolean => isTyping() && !document.activeElement?.hasAttribute('data-saved')

function keysOf({ key, ctrlKey, metaKey, shiftKey, altKey }: KeyboardEvent): string {
  // Shift is part of how "?" is typed, but makes another shortcut of a letter.
  const shifted = shiftKey && /^[a-z]$/i.test(key)
  const held = [(ctrlKey || metaKey) && 'Mod', altKey && 'Alt', shifted && 'Shift']
  const keys = [...held.filter(Boolean), key.toUpperCase()].join('+')
  return keys === 'Mod+Y' ? 'Mod+Shift+Z' : keys
}

const isLetter = ({ key, ctrlKey, metaKey, altKey }: KeyboardEvent): boolean =>
  /^[\p{L}\d]$/u.test(key) && !ctrlKey && !metaKey && !altKey

/** Off the board the GM may think that they are typing, so a bare key there may only change the view. */
const needsBoard = ({ menu, keys = '' }: Action): boolean =>
  !keys.startsWith('Mod') && menu !== 'View' && menu !== 'Help'

/** In words typed at no box, a space would press whichever button or item of a menu has the focus. */
function useStraySpaceGuard(): void {
  let inWords = false

  function guard(event: KeyboardEvent): void {
    if (event.key === ' ' && inWords && !isTyping()) {
      event.preventDefault()
      // A menu answers the key for itself, so it must not hear of it.
      event.stopPropagation()
    } else if (event.type === 'keydown' && event.key !== ' ' && event.key !== 'Shift')
      inWords = event.key.length === 1 && !event.ctrlKey && !event.metaKey && !isTyping()
  }

  useEventListener('pointerdown', () => (inWords = false), { capture: true })
  useEventListener(['keydown', 'keyup'], guard, { capture: true })
}

/** Starts actions from keys and from the native menu. While typing, keys and undo belong to the text. */
export function useShortcuts(): void {
  const actions = useActions()
  const screen = useScreen()
  const isHistory = (id: ActionId): boolean => id === 'undo' || id === 'redo'
  const popups = document.getElementById('popups')
  const isCovered = (): boolean =>
    screen.dialogs.length > 0 || popups?.querySelector('[role=menu]') instanceof Element

  function goBack(): void {
    const refused = screen.notice?.tone === 'harm'
    screen.notice = null
    if (refused) return
    if (isTyping()) document.querySelector<HTMLElement>('.stage')?.focus({ preventScroll: true })
    else screen.view = null
  }

  /** Whether the key belongs to the box that has the focus. */
  function isForText(id: ActionId, keys: string): boolean {
    if (isHistory(id)) return hasTextToUndo()
    return isTyping() && !keys.startsWith('Mod')
  }

  function press(event: KeyboardEvent): void {
    const keys = keysOf(event)
    const action = ACTION_LIST.find((one) => one.keys === keys)
    if (!action || isForText(action.id, keys)) return
    // Else the key would also be typed into whatever box the action opens.
    event.preventDefault()
    if (event.repeat && action.unrepeated) return
    if (screen.view && needsBoard(action))
      screen.notice = {
        message: 'Keys that change the game work on the board. Escape goes there.',
        tone: 'plain',
      }
    else actions.start(action.id)
  }

  useStraySpaceGuard()
  useEventListener('keydown', (event) => {
    if (event.defaultPrevented || isCovered()) return
    const search = screen.view && document.querySelector<HTMLInputElement>('.stage [data-search]')
    if (event.key === 'Escape') goBack()
    else if (search && isLetter(event) && !isTyping()) focusAndSelect(search)
    else press(event)
  })

  useConnection().onMenuAction((id) => {
    if (isHistory(id) && hasTextToUndo()) document.execCommand(id)
    else if (!isCovered()) actions.start(id)
  })
}
