import { contextBridge, ipcRenderer } from 'electron'
import type { Bridge } from '@shared/protocol/requests'
import { PUSH_CHANNEL, REQUEST_CHANNEL } from './hosts/desktop/channels'

const bridge: Bridge = {
  request: (json) => ipcRenderer.invoke(REQUEST_CHANNEL, json) as Promise<string>,
  listen(onPush, onContact) {
    // The event stays on this side: through it the page could reach all of ipcRenderer.
    ipcRenderer.on(PUSH_CHANNEL, (_event, json: string) => onPush(json))
    // A window cannot outlive main, so contact is never lost.
    onContact(true)
  },
}

contextBridge.exposeInMainWorld('manaboard', bridge)
