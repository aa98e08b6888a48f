import type { BrowserWindow } from 'electron'
import type { Api } from '../../desk/api'
import { PLAYERS_PAGE } from '../page-files'
import { showError } from './failure'
import { pushTo } from './ipc'
import { pageUrl } from './page-protocol'
import { bringForward, createWindow } from './window'

/**
 * Gives the way to show the players' window. It can ask for nothing, as the gate answers only the
 * console's own frame, and it is sent nothing but the players' view.
 */
export function playersWindow(
  outDir: string,
  gmWindow: BrowserWindow,
  subscribe: Api['subscribePlayers'],
): () => void {
  let window: BrowserWindow | undefined
  gmWindow.on('closed', () => window?.close())

  function open(): BrowserWindow {
    const opened = createWindow(outDir)
    let unsubscribe: (() => void) | undefined
    opened.removeMenu()
    // Both pages have one origin, and would share the zoom that the GM sets for the console.
    opened.webContents.setZoomMode('isolated')
    // Each load subscribes afresh, which sends it the present view.
    opened.webContents.on('did-finish-load', () => {
      unsubscribe?.()
      unsubscribe = subscribe((json) => pushTo(opened, json))
    })
    opened.on('closed', () => {
      unsubscribe?.()
      window = undefined
    })
    opened.loadURL(new URL(PLAYERS_PAGE, pageUrl()).href).catch((error: unknown) => {
      if (opened.isDestroyed()) return
      // The console can do without this window, so play goes on.
      opened.close()
      showError('The players’ screen could not open', error)
    })
    return opened
  }

  return () => {
    if (window) bringForward(window)
    else window = open()
  }
}
