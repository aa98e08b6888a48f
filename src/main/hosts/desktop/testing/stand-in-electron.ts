import { EventEmitter } from 'node:events'
import { existsSync } from 'node:fs'
import { join } from 'node:path'
import type { BrowserWindowConstructorOptions, MenuItemConstructorOptions } from 'electron'
import { vi } from 'vitest'

type Menu = MenuItemConstructorOptions[]
type Frame = { url: string }
type IpcHandler = (event: { senderFrame: Frame }, message: unknown) => unknown

/** As much of Electron as the shell uses, and as strict about what may be done before it is ready. */
export function createStandInElectron(documents: string) {
  const ready = Promise.withResolvers()
  const handlers = new Map<string, IpcHandler>()
  const windows: BrowserWindow[] = []
  const profile = join(documents, 'profile')
  const paths: Record<string, string> = { documents, userData: profile, sessionData: profile }
  let isReady = false

  function only(phase: 'before' | 'after', name: string) {
    if (isReady !== (phase === 'after')) throw new Error(`${name} works only ${phase} the app is ready.`)
  }

  async function invokeFrom(senderFrame: Frame, channel: string, message: unknown) {
    return structuredClone(await handlers.get(channel)!({ senderFrame }, structuredClone(message)))
  }

  const ipcRenderer = Object.assign(new EventEmitter(), {
    invoke: (channel: string, message: unknown) =>
      invokeFrom(windows[0]!.webContents.mainFrame, channel, message),
  })

  class BrowserWindow extends EventEmitter {
    webContents = Object.assign(new EventEmitter(), {
      mainFrame: { url: '' },
      setWindowOpenHandler: vi.fn(),
      isDestroyed: () => false,
      zoomMode: 'default',
      setZoomMode: (mode: string) => void (this.webContents.zoomMode = mode),
      // Only the console's page is stood in for.
      send: vi.fn(
        (channel: string, message: unknown) =>
          this === windows[0] && ipcRenderer.emit(channel, {}, structuredClone(message)),
      ),
    })
    show = vi.fn()
    title = 'Manaboard'
    getTitle = () => this.title
    setTitle = vi.fn((title: string) => void (this.title = title))
    setProgressBar = vi.fn()
    focus = vi.fn()
    reload = vi.fn()
    menu: Menu | undefined
    setMenu = (menu: Menu) => (this.menu = menu)
    removeMenu = () => (this.menu = undefined)
    close = vi.fn(() => this.emit('closed'))
    isMinimized = () => false
    isDestroyed = () => false

    constructor(readonly options: BrowserWindowConstructorOptions) {
      super()
      only('after', 'BrowserWindow')
      windows.push(this)
    }

    /** As under Wayland, `ready-to-show` does not follow. */
    async loadURL(url: string) {
      this.webContents.mainFrame.url = url
      this.webContents.emit('did-finish-load')
    }
  }

  const main = {
    BrowserWindow,
    app: Object.assign(new EventEmitter(), {
      isPackaged: false,
      /** The profile folder that holds the single-instance lock. */
      lockedIn: '',
      requestSingleInstanceLock() {
        main.app.lockedIn = paths.userData!
        return true
      },
      whenReady: () => ready.promise,
      getPath: (name: string) => paths[name],
      setPath(name: string, path: string) {
        if (name === 'sessionData') only('before', 'Moving sessionData')
        if (!existsSync(path)) throw new Error(`${path} does not exist.`)
        paths[name] = path
      },
      quit: vi.fn(),
      exit: vi.fn(),
    }),
    dialog: {
      showErrorBox: vi.fn(),
      showMessageBox: vi.fn(async () => ({ response: 0 })),
      showOpenDialog: vi.fn(),
      showSaveDialog: vi.fn(),
    },
    ipcMain: {
      handle(channel: string, handler: IpcHandler) {
        if (handlers.has(channel)) throw new Error(`${channel} already has a handler.`)
        handlers.set(channel, handler)
      },
    },
    Menu: {
      buildFromTemplate: (template: Menu) => template,
      // A Mac has one menu bar, which is counted here as the console's.
      setApplicationMenu(menu: Menu) {
        for (const window of process.platform === 'darwin' ? windows.slice(0, 1) : windows)
          window.setMenu(menu)
      },
    },
    nativeTheme: { shouldUseDarkColors: true },
    protocol: {
      registerSchemesAsPrivileged: () => only('before', 'registerSchemesAsPrivileged'),
      handle: vi.fn<(scheme: string, handler: (request: Request) => Promise<Response>) => void>(() =>
        only('after', 'protocol.handle'),
      ),
    },
    session: {
      defaultSession: {
        setPermissionCheckHandler: vi.fn(),
        setPermissionRequestHandler: vi.fn(),
        setSpellCheckerEnabled: vi.fn(),
        setSpellCheckerLanguages: vi.fn(),
      },
    },
  }

  function becomeReady() {
    isReady = true
    ready.resolve(undefined)
  }

  return { main, paths, ipcRenderer, windows, invokeFrom, becomeReady }
}

export type StandInElectron = ReturnType<typeof createStandInElectron>
