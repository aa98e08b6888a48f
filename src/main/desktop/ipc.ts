import { ipcMain, type BrowserWindow, type IpcMainInvokeEvent } from 'electron'
import type { Api } from '../api'
import { PUSH_CHANNEL, REQUEST_CHANNEL } from './channels'
import { isPageUrl } from './page-protocol'

/** The one gate between the page and the API. Returns the way to push to the page. */
export function connectPage(window: BrowserWindow, api: Api): (json: string) => void {
  function isFromPage({ senderFrame }: IpcMainInvokeEvent): boolean {
    return senderFrame === window.webContents.mainFrame && isPageUrl(senderFrame.url)
  }

  function push(json: string): void {
    if (!window.isDestroyed()) window.webContents.send(PUSH_CHANNEL, json)
  }

  ipcMain.handle(REQUEST_CHANNEL, (event, json: unknown) => {
    if (!isFromPage(event)) throw new Error('Only the console may send requests.')
    if (typeof json !== 'string') throw new Error('A request is a JSON string.')
    return api.request(json)
  })
  api.subscribe(push)
  return push
}
