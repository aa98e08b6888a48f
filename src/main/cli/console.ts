import { join, resolve } from 'node:path'
import openInBrowser from 'open'
import { createApi, type Api } from '../api'
import { createBrowserHost } from '../browser/host'
import { newToken, serveSite } from '../browser/server'
import { homeFolder } from '../home'
import { runDesktop } from './run-desktop'

export interface ConsoleOptions {
  file?: string
  browser: boolean
  port?: number
  open: boolean
  /** The folder that holds the built `main`, `preload` and `renderer`. */
  outDir: string
}

/** Opens the desktop window where Electron can run, and the browser host everywhere else. */
export async function openConsole(options: ConsoleOptions): Promise<void> {
  const file = options.file === undefined ? undefined : resolve(options.file)
  const playersToken = newToken()
  if (!options.browser) {
    // A bad file is better reported here, where it was typed, than in a window.
    if (file) openApi(file, playersToken).close()
    const obstacle = await runDesktop(join(options.outDir, '..'), file)
    if (!obstacle) return
    console.error(`${obstacle}, so Manaboard opens in your browser instead.`)
  }
  await serveConsole(openApi(file, playersToken), playersToken, options)
}

function openApi(file: string | undefined, playersToken: string): Api {
  const api = createApi(createBrowserHost(homeFolder(), playersToken))
  if (file === undefined) {
    api.reopenLast()
    return api
  }
  const refusal = api.open(file, { create: true })
  if (!refusal) return api
  api.close()
  throw new Error(refusal.message)
}

/** A signal is how the GM stops the browser host, and left to itself it would skip the `exit` event. */
function closeOnExit(api: Api): void {
  process.on('exit', () => api.close())
  // Not `once`: Ctrl+C may arrive twice, from the terminal and from the launcher.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(0))
}

async function serveConsole(
  api: Api,
  playersToken: string,
  { outDir, port, open }: ConsoleOptions,
): Promise<void> {
  closeOnExit(api)
  const { url } = await serveSite({ api, playersToken, pageDir: join(outDir, 'renderer') }, port)
  console.log(url)
  console.error(`The players’ screen: ${new URL(`/${playersToken}/`, url).href}`)
  if (open) await openInBrowser(url).catch(() => console.error('Open that address in your browser.'))
}
