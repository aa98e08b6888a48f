import { join } from 'node:path'
import { BrowserWindow, dialog, nativeTheme } from 'electron'
import type { ShowProgress } from '../../store/format/progress'
import { quitWithError } from './failure'
import { isPageUrl } from './page-protocol'

/** The page's `--ground`, for any moment in which the window is shown before the page is painted. */
const GROUND = { light: '#efe8d8', dark: '#121019' }

const NO_BAR = -1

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
    backgroundColor: nativeTheme.shouldUseDarkColors ? GROUND.dark : GROUND.light,
    webPreferences: {
      preload: join(outDir, 'preload/preload.cjs'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  showWhenReady(window)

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

/** Wayland may never send `ready-to-show` for a hidden window, so the end of loading counts too. */
function showWhenReady(window: BrowserWindow): void {
  let shown = false
  function show(): void {
    if (!shown) window.show()
    shown = true
  }
  window.once('ready-to-show', show)
  window.webContents.once('did-finish-load', show)
}

/** In the title and on the taskbar, which need no page: at launch there is none yet. */
export function progressIn(window: BrowserWindow): ShowProgress {
  let title = ''
  return ({ percent, words }) => {
    if (percent === 0) {
      title = window.getTitle()
      window.show()
    }
    window.setTitle(percent < 100 ? words : title)
    window.setProgressBar(percent < 100 ? percent / 100 : NO_BAR)
  }
}

export function bringForward(window: BrowserWindow): void {
  if (window.isMinimized()) window.restore()
  window.show()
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
