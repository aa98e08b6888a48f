// What differs from one system to the next. These run the built main, so build first. `npm test` does.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { pathToFileURL } from 'node:url'
import { expect, test, vi } from 'vitest'
import { scratchFolder } from '../../testing/scratch'
import { launchBuiltShell, loadBuiltMain } from './testing/built-shell'
import { createStandInElectron } from './testing/stand-in-electron'

const NEW_CAMPAIGN = { type: 'newCampaign', title: 'Vale', system: 'mana' }
const EXPORT = { type: 'export', format: 'csv' }

async function launchAtTable() {
  const home = scratchFolder()
  const shell = await launchBuiltShell(home, ({ main }) => {
    main.app.emit('open-file', { preventDefault() {} }, join(home, 'Moor.manaboard'))
  })
  const saveAs = (name) =>
    shell.dialog.showSaveDialog.mockResolvedValueOnce({ canceled: !name, filePath: name && join(home, name) })
  return { ...shell, home, saveAs }
}

test('shows each window once it has loaded, though it is never said to be ready, and only once', async () => {
  const { ask, windows } = await launchAtTable()
  await ask({ type: 'showPlayers' })
  expect(windows.map(({ show }) => show.mock.calls.length)).toEqual([1, 1])
  windows[0].emit('ready-to-show')
  windows[0].webContents.emit('did-finish-load')
  expect(windows[0].show).toHaveBeenCalledOnce()
})

test.each([
  ['its first paint', ({ window }) => window.emit('ready-to-show')],
  ['a second launch', ({ app, home }) => app.emit('second-instance', {}, ['manaboard'], home)],
])('a window that is still loading is shown by %s', async (_, happen) => {
  const home = scratchFolder()
  const shell = await launchBuiltShell(home, ({ main }) => {
    main.app.emit('open-file', { preventDefault() {} }, join(home, 'Moor.manaboard'))
    vi.spyOn(main.BrowserWindow.prototype, 'loadURL').mockReturnValue(new Promise(() => undefined))
  })
  expect(shell.window.show).not.toHaveBeenCalled()
  happen({ ...shell, home })
  expect(shell.window.show).toHaveBeenCalledOnce()
})

test('the players’ window has a zoom of its own', async () => {
  const { ask, windows } = await launchAtTable()
  await ask({ type: 'showPlayers' })
  expect(windows.map(({ webContents }) => webContents.zoomMode)).toEqual(['default', 'isolated'])
})

test('opens a campaign that is named by a file URL', async () => {
  const { app, ask, home } = await launchAtTable()
  const file = join(home, 'Ödo’s Vale.manaboard')
  app.emit('second-instance', {}, ['manaboard', pathToFileURL(file).href], home)
  expect(await ask({ type: 'state' })).toMatchObject({ snapshot: { file } })
})

test.each([
  ['Fen', 'Fen.manaboard'],
  ['Part 1.5', 'Part 1.5.manaboard'],
  ['Fen.MANABOARD', 'Fen.MANABOARD'],
])('a campaign saved as %s is the file %s', async (typed, name) => {
  const { ask, home, saveAs } = await launchAtTable()
  saveAs(typed)
  await ask(NEW_CAMPAIGN)
  expect(await ask({ type: 'state' })).toMatchObject({ snapshot: { file: join(home, name) } })
})

test('an export keeps its extension, and tells the dialog of it', async () => {
  const { ask, dialog, home, saveAs } = await launchAtTable()
  saveAs('party')
  expect(await ask(EXPORT)).toEqual({ kind: 'saved', path: join(home, 'party.csv') })
  expect(dialog.showSaveDialog.mock.lastCall[1].filters).toEqual([{ name: 'CSV files', extensions: ['csv'] }])
})

test('asks again when the extension makes it the name of a file that is there', async () => {
  const { ask, dialog, home, saveAs } = await launchAtTable()
  const path = join(home, 'party.csv')
  writeFileSync(path, 'last week’s')
  saveAs('party')
  saveAs('')
  expect(await ask(EXPORT)).toEqual({ kind: 'cancelled' })
  expect(dialog.showSaveDialog.mock.lastCall[1].defaultPath).toBe(path)
  expect(readFileSync(path, 'utf8')).toBe('last week’s')
})

test('moves Chromium’s profile out of a home folder of the same name, and nothing else', async () => {
  const support = scratchFolder()
  const home = join(support, 'manaboard')
  mkdirSync(home)
  writeFileSync(join(home, 'recent.json'), '[]')
  const electron = createStandInElectron(support)
  electron.paths.userData = electron.paths.sessionData = join(support, 'Manaboard')
  const { main, paths } = await loadBuiltMain(home, undefined, electron)
  const apart = join(support, 'Manaboard Window')
  expect([paths.userData, paths.sessionData, main.app.lockedIn]).toEqual([apart, apart, apart])
  expect(readdirSync(home)).toEqual(['recent.json'])
})

test('leaves a profile that is elsewhere alone', async () => {
  const home = scratchFolder()
  expect((await loadBuiltMain(home)).main.app.lockedIn).toBe(join(home, 'profile'))
})
