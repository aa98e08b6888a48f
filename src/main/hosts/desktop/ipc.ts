import { ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron'
import type { Api } from '../../desk/api'
import { PUSH_CHANNEL, REQUEST_CHANNEL } from './channels'
import { isPageUrl } from './page-protocol'

/** A window's page is destroyed a moment before the window is, and sending to either would throw. */
export function pushTo(window: BrowserWindow, json: string): void {
  if (!window.isDestroyed() && !window.webContents.isDestroyed()) window.webContents.send(PUSH_CHANNEL, json)
}

/** The one gate between the page and the API. */
export function connectPage(window: BrowserWindow, api: Api): void {
  function isFromPage({ senderFrame }: IpcMainInvokeEvent): boolean {
    return senderFrame === window.webContents.mainFrame && isPageUrl(senderFrame.url)
  }

  ipcMain.handle(REQUEST_CHANNEL, (event, json: unknown) => {
    if (!isFromPage(event)) throw new Error('Only the console may send requests.')
    if (typeof json !== 'string') throw new Error('A request is a JSON string.')
    return api.request(json)
  })
  api.subscribe((json) => pushTo(window, json))
}
