import { join } from 'node:path'
import { vi } from 'vitest'
import { createApi } from '../desk/api'
import { createBrowserHost } from '../hosts/browser/host'
import { kept, scratchFolder } from './scratch'

/** Manaboard as a page sees it. Its tests run on fake timers. */
export function launch(home = scratchFolder(), host = {}) {
  const api = kept(createApi({ ...createBrowserHost(home, () => '/players/'), ...host }))
  const pushes = []
  api.subscribe((json) => pushes.push(JSON.parse(json)))
  const ask = async (type, fields) => JSON.parse(await api.request(JSON.stringify({ type, ...fields })))
  const backups = async () => (await ask('backups')).backups
  return {
    api,
    home,
    pushes,
    ask,
    backups,
    path: join(home, 'Vale.manaboard'),
    hour: () => ask('command', { command: { type: 'advance', seconds: 3600 } }),
    hours: async () => (await ask('state')).snapshot.campaign.clock / 3600,
    trouble: async () => (await ask('state')).trouble,
    dates: async () => (await backups()).map(({ gameDate }) => gameDate),
  }
}

/** At 09:00, with a routine backup of that. */
export async function playing(host) {
  const app = launch(scratchFolder(), host)
  app.api.open(app.path, { create: true })
  await app.hour()
  vi.advanceTimersByTime(5000)
  return app
}
