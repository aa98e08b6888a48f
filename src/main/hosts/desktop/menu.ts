import type { MenuItemConstructorOptions as Item } from 'electron'
import { ACTION_LIST, MENUS, type Action, type ActionId } from '@shared/protocol/actions'

export interface MenuContext {
  recent: { path: string; title: string }[]
  openCampaign: (path: string) => void
  startAction: (id: ActionId) => void
}

const SEPARATOR: Item = { type: 'separator' }

export function menuTemplate(context: MenuContext, isMac = process.platform === 'darwin'): Item[] {
  const standard: Partial<Record<Action['menu'], Item[]>> = {
    File: [SEPARATOR, recentMenu(context), SEPARATOR, { role: isMac ? 'close' : 'quit' }],
    // Without these, macOS has no clipboard keys. Undo has no role, which would make it text undo alone.
    Edit: [SEPARATOR, { role: 'cut' }, { role: 'copy' }, { role: 'paste' }, { role: 'selectAll' }],
    View: [
      SEPARATOR,
      { role: 'zoomIn' },
      { role: 'zoomOut' },
      { role: 'resetZoom' },
      { role: 'togglefullscreen' },
    ],
  }
  const menus = MENUS.map((menu): Item => {
    const actions = ACTION_LIST.filter((action) => action.menu === menu).map(({ id, label, keys }) => ({
      label,
      click: () => context.startAction(id),
      ...shortcutHint(keys, isMac),
    }))
    return { label: menu, submenu: [...actions, ...(standard[menu] ?? [])] }
  })
  return isMac ? [{ role: 'appMenu' }, ...menus] : menus
}

/**
 * The page handles keys, and the menu only shows them. macOS cannot show a key without taking it
 * whenever the page lets it pass, as it does while the GM types, so bare keys go unlisted there.
 */
function shortcutHint(keys: string | undefined, isMac: boolean): Item {
  if (keys === undefined || (isMac && !keys.startsWith('Mod+'))) return {}
  return { accelerator: keys.replace('Mod', 'CmdOrCtrl'), registerAccelerator: false }
}

function recentMenu({ recent, openCampaign }: MenuContext): Item {
  return {
    label: 'Open Recent',
    enabled: recent.length > 0,
    submenu: recent.map(({ path, title }) => ({
      // A single ampersand would mark the next letter as a mnemonic, and vanish.
      label: title.replaceAll('&', '&&'),
      click: () => openCampaign(path),
    })),
  }
}
