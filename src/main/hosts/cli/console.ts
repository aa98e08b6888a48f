import { join } from 'node:path'
import openInBrowser from 'open'
import { createApi, type Api } from '../../desk/api'
import { onCampaignChange } from '../../desk/campaign-change'
import type { Host } from '../../desk/host'
import { homeFolder } from '../../store/disk/home'
import { AddressBook } from '../browser/addresses'
import { createBrowserHost } from '../browser/host'
import { serveSite } from '../browser/server'
import { pathOf } from '../campaign-argument'
import { seatsFrom } from '../seats/lazy'
import { runDesktop } from './run-desktop'
import { openSeatsAt } from './seats'

export interface ConsoleOptions {
  file?: string
  browser: boolean
  port?: number
  /** The address at which to open the seats. */
  seats?: string
  open: boolean
  /** The folder that holds the built `main`, `preload` and `renderer`. */
  outDir: string
}

/** Opens the desktop window where Electron can run, and the browser host everywhere else. */
export async function openConsole(options: ConsoleOptions): Promise<void> {
  const file = options.file === undefined ? undefined : pathOf(options.file, process.cwd())
  if (!options.browser) {
    if (file) checkOpens(file)
    const obstacle = await runDesktop(join(options.outDir, '..'), file)
    if (!obstacle) return
    console.error(`${obstacle.reason}, so Manaboard opens in your browser instead.`)
    if (obstacle.detail) console.error(obstacle.detail)
  }
  await serveConsole(file, options)
}

function openApi(file: string | undefined, host: Host): Api {
  const api = createApi(host)
  if (file === undefined) {
    api.reopenLast()
    return api
  }
  const refusal = api.open(file, { create: true })
  if (!refusal) return api
  api.close()
  throw new Error(refusal.message)
}

/** A bad file is better reported here, where it was typed, than in a window. */
function checkOpens(file: string): void {
  const host = createBrowserHost(homeFolder(), () => undefined)
  openApi(file, host).close()
}

/** A signal is how the GM stops the browser host, and left to itself it would skip the `exit` event. */
function closeOnExit(api: Api): void {
  process.on('exit', () => api.close())
  // Not `once`: Ctrl+C may arrive twice, from the terminal and from the launcher.
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit(0))
}

async function serveConsole(file: string | undefined, options: ConsoleOptions): Promise<void> {
  const { outDir, port, seats, open } = options
  const pageDir = join(outDir, 'renderer')
  // Only the path, because the page may know this host as localhost, or through a tunnel.
  const host: Host = createBrowserHost(homeFolder(), () => `/${site.address.playersToken}/`)
  const api = openApi(file, { ...host, serveSeats: seatsFrom(pageDir) })
  closeOnExit(api)
  const addresses = new AddressBook(homeFolder())
  const site = await serveSite({ api, pageDir }, addresses.bestFor(api.file()), port)
  const keepAddress = (): void => addresses.keep(site.address, api.file())
  keepAddress()
  onCampaignChange(api, keepAddress)

  try {
    await (seats === undefined ? api.resumeSeats() : openSeatsAt(api, seats))
  } catch (error) {
    site.close()
    throw error
  }

  console.log(site.url)
  console.error(`The players’ screen: ${site.playersUrl}`)
  if (open) await openInBrowser(site.url).catch(() => console.error('Open that address in your browser.'))
}
