import { existsSync } from 'node:fs'
import { extname, join } from 'node:path'
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron'
import { writeExport } from '../../desk/export-file'
import type { Host } from '../../desk/host'
import { CAMPAIGN_EXTENSION } from '../../store/disk/file-names'
import { progressIn } from './window'

const CAMPAIGNS: FileFilter = { name: 'Manaboard campaigns', extensions: [CAMPAIGN_EXTENSION] }

function filterFor(extension: string): FileFilter {
  return extension === CAMPAIGN_EXTENSION
    ? CAMPAIGNS
    : { name: `${extension.toUpperCase()} files`, extensions: [extension] }
}

/** Windows keeps a retyped name's extension only if it is given a filter, and Linux not even then. */
async function askWhereToSave(window: BrowserWindow, defaultPath: string): Promise<string | null> {
  const extension = extname(defaultPath).slice(1)
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    defaultPath,
    filters: [filterFor(extension)],
    // Unless told, Linux replaces a file without asking, and macOS offers no new folder.
    properties: ['showOverwriteConfirmation', 'createDirectory'],
  })
  if (canceled) return null
  if (filePath.toLowerCase().endsWith(`.${extension}`)) return filePath
  const completed = `${filePath}.${extension}`
  // The system has not asked about replacing a file of the completed name, so it is given the chance.
  return existsSync(completed) ? askWhereToSave(window, completed) : completed
}

/** Every path comes from a dialog of the system's, never from the page. */
export function createDialogHost(window: BrowserWindow, home: string, showPlayers: () => void): Host {
  const place = (fileName: string): Promise<string | null> =>
    askWhereToSave(window, join(app.getPath('documents'), fileName))

  return {
    home,
    showPlayers() {
      showPlayers()
      return undefined
    },
    showUpgrade: progressIn(window),
    placeCampaign: place,
    async findCampaign() {
      const { filePaths } = await dialog.showOpenDialog(window, {
        defaultPath: app.getPath('documents'),
        filters: [CAMPAIGNS],
        properties: ['openFile'],
      })
      return filePaths[0] ?? null
    },
    async deliver({ name, text }) {
      const path = await place(name)
      if (path === null) return { kind: 'cancelled' }
      return writeExport(path, text) ?? { kind: 'saved', path }
    },
  }
}
