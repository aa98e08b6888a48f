import { join } from 'node:path'
import { app, dialog, Menu } from 'electron'
import { createApi, type Api } from '../../desk/api'
import { homeFolder } from '../../store/disk/home'
import { seatsFrom } from '../seats/lazy'
import { watchArrivals, type Arrivals } from './arrivals'
import { createDialogHost } from './dialog-host'
import { quitWithError } from './failure'
import { connectPage, pushTo } from './ipc'
import { menuTemplate } from './menu'
import { pageUrl, registerPageScheme, servePage } from './page-protocol'
import { playersWindow } from './players-window'
import { keepProfileOutOfHome } from './profile'
import { restrictSession } from './session'
import { bringForward, createWindow } from './window'

export function launchDesktop(outDir: string): void {
  // First, because the lock is kept in the profile.
  keepProfileOutOfHome()
  if (!app.requestSingleInstanceLock()) {
    app.quit()
    return
  }
  // Electron accepts these two only before it is ready.
  const arrivals = watchArrivals()
  registerPageScheme()
  // Nothing is saved on the way out: every command was on disk before it was shown.
  app.on('window-all-closed', () => app.quit())
  // Not awaited: Electron becomes ready only after the entry module has finished loading.
  app
    .whenReady()
    .then(() => showConsole(outDir, arrivals))
    .catch((error: unknown) => quitWithError('Manaboard could not start', error))
}

async function showConsole(outDir: string, arrivals: Arrivals): Promise<void> {
  const pageDir = join(outDir, 'renderer')
  servePage(pageDir)
  restrictSession()
  const window = createWindow(outDir)
  const showPlayers = playersWindow(outDir, window, (listener) => api.subscribePlayers(listener))
  const host = createDialogHost(window, homeFolder(), showPlayers)
  const api: Api = createApi({ ...host, serveSeats: seatsFrom(pageDir) })
  connectPage(window, api)

  function openCampaign(path: string, options?: { create: boolean }): void {
    const refusal = api.open(path, options)
    if (refusal) dialog.showErrorBox('That campaign could not be opened', refusal.message)
  }

  function showMenu(): void {
    const template = menuTemplate({
      recent: api.recent(),
      openCampaign,
      startAction: (id) => pushTo(window, JSON.stringify({ type: 'action', id })),
    })
    const menu = Menu.buildFromTemplate(template)
    // Elsewhere the application's menu goes on every window, and the players would get the GM's.
    if (process.platform === 'darwin') Menu.setApplicationMenu(menu)
    else window.setMenu(menu)
  }

  const waiting = arrivals.receive((path) => {
    if (path) openCampaign(path, { create: true })
    bringForward(window)
  })
  if (waiting) openCampaign(waiting, { create: true })
  if (api.file() === null) api.reopenLast()
  showMenu()
  api.watchRecent(showMenu)
  app.on('will-quit', () => api.close())
  await window.loadURL(pageUrl())
  await api.resumeSeats()
}
