// These run the built main and preload, so build first. `npm test` does.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join } from 'node:path'
import { afterAll, expect, test, vi } from 'vitest'
import { createApi } from '../../desk/api'
import { createBrowserHost } from '../browser/host'
import { REQUEST_CHANNEL } from './channels'
import { launchBuiltShell, loadBuiltMain } from './testing/built-shell'

const STATE = { type: 'state' }
const AN_HOUR = { type: 'command', command: { type: 'advance', seconds: 3600 } }

const folder = mkdtempSync(join(tmpdir(), 'manaboard-'))
const newHome = () => mkdtempSync(join(folder, 'home-'))
afterAll(() => rmSync(folder, { recursive: true }))

/** Launches as a double click does on a Mac: the file arrives before the app is ready. */
async function launchOnCampaign() {
  const home = newHome()
  const file = join(home, 'Vale.manaboard')
  const shell = await launchBuiltShell(home, ({ main }) => {
    main.app.emit('open-file', { preventDefault() {} }, file)
  })
  return { ...shell, home, file }
}

async function clockOnDisk(file: string) {
  const api = createApi(createBrowserHost(newHome()))
  api.open(file)
  const reply = JSON.parse(await api.request(JSON.stringify(STATE)))
  api.close()
  return reply.snapshot.campaign.clock
}

test('carries a command from the bridge to the file and back', async () => {
  const { ask, pushes, onContact, file, dialog } = await launchOnCampaign()
  expect(onContact).toHaveBeenCalledExactlyOnceWith(true)
  expect(await ask(STATE)).toMatchObject({ snapshot: { file, campaign: { clock: 28_800 } } })

  expect(await ask(AN_HOUR)).toMatchObject({ kind: 'done' })
  expect(pushes).toMatchObject([{ type: 'commit' }])
  expect(await clockOnDisk(file)).toBe(32_400)
  expect(dialog.showErrorBox).not.toHaveBeenCalled()
})

test('reopens the last campaign where it stood', async () => {
  const first = await launchOnCampaign()
  await first.ask(AN_HOUR)
  first.app.emit('will-quit')
  const second = await launchBuiltShell(first.home)
  expect(await second.ask(STATE)).toMatchObject({ snapshot: { campaign: { clock: 32_400 } } })
})

test('opens the campaign that a second launch names, and the first again from Open Recent', async () => {
  const { app, ask, clickMenu, window, home, file } = await launchOnCampaign()
  app.emit('second-instance', {}, ['manaboard', '--lang=en', 'Moor.manaboard'], home)
  expect(await ask(STATE)).toMatchObject({ snapshot: { file: join(home, 'Moor.manaboard') } })
  expect(window.focus).toHaveBeenCalled()

  clickMenu('Vale')
  expect(await ask(STATE)).toMatchObject({ snapshot: { file } })
  clickMenu('Moor')
  expect(await ask(STATE)).toMatchObject({ snapshot: { file: join(home, 'Moor.manaboard') } })
})

test('Open Recent follows a rename, its undoing, and a campaign taken off the list', async () => {
  const { app, ask, clickMenu, home, file } = await launchOnCampaign()
  app.emit('second-instance', {}, ['manaboard', 'Moor.manaboard'], home)
  await ask({ type: 'renameListed', path: file, title: 'Fen' })
  clickMenu('Fen')
  await ask({ type: 'undo' })
  clickMenu('Vale')
  expect(await ask(STATE)).toMatchObject({ snapshot: { file } })
  await ask({ type: 'unlist', path: join(home, 'Moor.manaboard') })
  expect(() => clickMenu('Moor')).toThrow()
})

test('says so when a file is no campaign, and keeps the open one', async () => {
  const { app, ask, dialog, home, file } = await launchOnCampaign()
  writeFileSync(join(home, 'notes.manaboard'), 'Buy more dice.')
  app.emit('second-instance', {}, ['manaboard', 'notes.manaboard'], home)
  expect(dialog.showErrorBox).toHaveBeenCalledOnce()
  expect(await ask(STATE)).toMatchObject({ snapshot: { file } })
})

test('turns a menu click into one action for the page', async () => {
  const { clickMenu, pushes } = await launchOnCampaign()
  clickMenu('Undo')
  expect(pushes).toEqual([{ type: 'action', id: 'undo' }])
})

test('answers only strings, from the main frame, while it shows our page', async () => {
  const { ask, invokeFrom, window } = await launchOnCampaign()
  const { mainFrame } = window.webContents
  await expect(invokeFrom(mainFrame, REQUEST_CHANNEL, STATE)).rejects.toThrow('JSON string')
  await expect(invokeFrom({ url: mainFrame.url }, REQUEST_CHANNEL, '{}')).rejects.toThrow('Only the console')
  for (const url of ['app://elsewhere/', 'other://manaboard/', 'about:blank']) {
    mainFrame.url = url
    await expect(ask(STATE)).rejects.toThrow('Only the console')
  }
})

test('serves the built page, under its security policy, to a sandboxed window', async () => {
  const { protocol, window } = await launchOnCampaign()
  const [scheme, serve] = protocol.handle.mock.lastCall!
  const { url } = window.webContents.mainFrame
  expect(url).toBe(`${scheme}://manaboard/`)
  expect(await (await serve(new Request(url))).text()).toContain('Content-Security-Policy')
  expect(window.options.webPreferences).toMatchObject({ sandbox: true, contextIsolation: true })
})

test('refuses navigation, new windows and permissions that the page has no use for', async () => {
  const { session, window } = await launchOnCampaign()
  const navigation = { url: 'https://example.com/', preventDefault: vi.fn() }
  window.webContents.emit('will-navigate', navigation)
  expect(navigation.preventDefault).toHaveBeenCalled()
  expect(window.webContents.setWindowOpenHandler.mock.lastCall![0]()).toEqual({ action: 'deny' })

  const [isGranted] = session.defaultSession.setPermissionCheckHandler.mock.lastCall!
  expect(['media', 'fullscreen'].map((permission) => isGranted(null, permission))).toEqual([false, true])
})

test('offers to reload a page that has crashed', async () => {
  const { window } = await launchOnCampaign()
  window.webContents.emit('render-process-gone', {}, { reason: 'oom' })
  await expect.poll(() => window.reload).toHaveBeenCalled()
})

test('shows a start-up error in a box, and exits', async () => {
  const { main } = await loadBuiltMain(newHome(), ({ main }) => {
    vi.spyOn(main.BrowserWindow.prototype, 'loadURL').mockRejectedValue(new Error('ERR_FAILED'))
  })
  expect(main.dialog.showErrorBox).toHaveBeenCalledWith('Manaboard could not start', 'ERR_FAILED')
  expect(main.app.exit).toHaveBeenCalledWith(1)
})

test('the players’ window is sent their view alone, can ask for nothing, and closes with the console', async () => {
  const { ask, windows, invokeFrom } = await launchOnCampaign()
  await ask({ type: 'showPlayers' })
  await ask({ type: 'showPlayers' })
  await ask({ type: 'command', command: { type: 'addAlarm', name: 'Dragon', seconds: 7200 } })
  await ask(AN_HOUR)
  const [gm, players, third] = windows
  const sent = players.webContents.send.mock.calls.map(([, json]) => JSON.parse(json))
  expect(sent).toEqual(
    ['08:00:00', '09:00:00'].map((time) => ({ time, date: 'Day 1, morning', fight: null, party: [] })),
  )
  await expect(invokeFrom(players.webContents.mainFrame, REQUEST_CHANNEL, '{}')).rejects.toThrow(
    'Only the console',
  )
  gm.emit('closed')
  expect([third, players.close.mock.calls.length]).toEqual([undefined, 1])
})

test('the players’ window stays without the GM’s menu when the campaign changes', async () => {
  const { app, ask, windows, home } = await launchOnCampaign()
  await ask({ type: 'showPlayers' })
  app.emit('second-instance', {}, ['manaboard', 'Moor.manaboard'], home)
  expect(windows.map((window) => window.menu !== undefined)).toEqual([true, false])
})

test('play goes on if the players’ window cannot load', async () => {
  const { app, ask, windows, dialog, BrowserWindow } = await launchOnCampaign()
  vi.spyOn(BrowserWindow.prototype, 'loadURL').mockRejectedValue(new Error('ERR_FAILED'))
  await ask({ type: 'showPlayers' })
  expect(dialog.showErrorBox).toHaveBeenCalledWith('The players’ screen could not open', 'ERR_FAILED')
  expect(windows[1].close).toHaveBeenCalled()
  expect(app.exit).not.toHaveBeenCalled()
})
