import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { runInNewContext } from 'node:vm'
import type { MenuItemConstructorOptions as Item } from 'electron'
import { onTestFinished, vi } from 'vitest'
import type { Bridge } from '@shared/protocol/requests'
import { createStandInElectron, type StandInElectron } from './stand-in-electron'

const BUILT_MAIN = resolve(import.meta.dirname, '../../../../../out/main/index.js')

/** Loads the built main. As in Electron, the app becomes ready only once the import has ended. */
export async function loadBuiltMain(
  home: string,
  beforeReady?: (electron: StandInElectron) => void,
  electron = createStandInElectron(home),
) {
  vi.stubEnv('MANABOARD_HOME', home)
  vi.resetModules()
  vi.doMock('electron', () => electron.main)
  await import(BUILT_MAIN)
  beforeReady?.(electron)
  electron.becomeReady()
  await setImmediate()
  onTestFinished(() => void electron.main.app.emit('will-quit'))
  return electron
}

/** Runs the window's preload as the sandbox does: a plain script that can require only `electron`. */
function loadPreload({ windows, ipcRenderer }: StandInElectron): Bridge {
  const world: Record<string, Bridge> = {}
  const contextBridge = { exposeInMainWorld: (name: string, bridge: Bridge) => (world[name] = bridge) }
  runInNewContext(readFileSync(windows[0]!.options.webPreferences!.preload!, 'utf8'), {
    require(name: string) {
      if (name !== 'electron') throw new Error(`A sandboxed preload cannot require ${name}.`)
      return { contextBridge, ipcRenderer }
    },
  })
  return world.manaboard!
}

function flatten(items: Item[]): Item[] {
  return items.flatMap((item) => [item, ...flatten((item.submenu ?? []) as Item[])])
}

/** The built main and preload, joined, as the page and the GM meet them. */
export async function launchBuiltShell(home: string, beforeReady?: (electron: StandInElectron) => void) {
  const electron = await loadBuiltMain(home, beforeReady)
  const bridge = loadPreload(electron)
  const pushes: unknown[] = []
  const onContact = vi.fn()
  bridge.listen((json) => pushes.push(JSON.parse(json)), onContact)
  return {
    ...electron.main,
    window: electron.windows[0]!,
    windows: electron.windows,
    invokeFrom: electron.invokeFrom,
    pushes,
    onContact,
    ask: async (request: object) => JSON.parse(await bridge.request(JSON.stringify(request))),
    clickMenu(label: string) {
      const click = flatten(electron.windows[0]!.menu!).find((item) => item.label === label)!
        .click as () => void
      click()
    },
  }
}
