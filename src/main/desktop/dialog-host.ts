import { join } from 'node:path'
import { app, dialog, type BrowserWindow, type FileFilter } from 'electron'
import { CAMPAIGN_EXTENSION } from '../campaign-argument'
import { writeExport } from '../export-file'
import type { Host } from '../host'

const CAMPAIGNS: FileFilter[] = [{ name: 'Manaboard campaigns', extensions: [CAMPAIGN_EXTENSION] }]

/** Every path comes from a dialog of the system's, never from the page. */
export function createDialogHost(window: BrowserWindow, home: string, showPlayers: () => void): Host {
  async function askWhereToSave(fileName: string, filters: FileFilter[] = []): Promise<string | null> {
    const defaultPath = join(app.getPath('documents'), fileName)
    const { canceled, filePath } = await dialog.showSaveDialog(window, {
      defaultPath,
      filters,
      // Unless told, Linux replaces a file without asking, and macOS offers no new folder.
      properties: ['showOverwriteConfirmation', 'createDirectory'],
    })
    return canceled ? null : filePath
  }

  return {
    home,
    showPlayers() {
      showPlayers()
      return undefined
    },
    placeCampaign: (fileName) => askWhereToSave(fileName, CAMPAIGNS),
    async findCampaign() {
      const { filePaths } = await dialog.showOpenDialog(window, {
        defaultPath: app.getPath('documents'),
        filters: CAMPAIGNS,
        properties: ['openFile'],
      })
      return filePaths[0] ?? null
    },
    async deliver({ name, text }) {
      const path = await askWhereToSave(name)
      if (path === null) return { kind: 'cancelled' }
      return writeExport(path, text) ?? { kind: 'saved', path }
    },
  }
}
