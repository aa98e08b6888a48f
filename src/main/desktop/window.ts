import { join } from 'node:path'
import { BrowserWindow, dialog } from 'electron'
import { quitWithError } from './failure'
import { isPageUrl } from './page-protocol'

export function createWindow(outDir: string): BrowserWindow {
  const window = new BrowserWindow({
    title: 'Manaboard',
    icon: join(outDir, '../resources/icon.png'),
    width: 1366,
    height: 768,
    minWidth: 720,
    minHeight: 480,
    // Shown once painted, so that a dark room gets no white flash.
    show: false,
    webPreferences: {
      preload: join(outDir, 'preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  window.once('ready-to-show', () => window.show())

  const { webContents } = window
  webContents.setWindowOpenHandler(() => ({ action: 'deny' }))
  webContents.on('will-navigate', (event) => {
    // A page that reloads itself also counts as navigating.
    if (!isPageUrl(event.url)) event.preventDefault()
  })
  webContents.on('preload-error', (_event, _path, error) => quitWithError('Manaboard could not start', error))
  webContents.on('render-process-gone', (_event, { reason }) => {
    if (reason !== 'clean-exit') void offerReload(window, reason)
  })
  return window
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.focus()
}

/** Asks first, or a page that crashes on loading would reload for ever. */
async function offerReload(window: BrowserWindow, reason: string): Promise<void> {
  const { response } = await dialog.showMessageBox({
    type: 'error',
    message: `The window stopped working (${reason}).`,
    detail: 'Everything that it showed is saved in the campaign.',
    buttons: ['Reload', 'Close'],
    cancelId: 1,
  })
  if (window.isDestroyed()) return
  if (response === 0) window.reload()
  else window.close()
}
