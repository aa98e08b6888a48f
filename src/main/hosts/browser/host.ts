import type { Host } from '../../desk/host'
import { printProgress } from '../print-progress'

/** A browser has no file dialogs to lend: campaigns live in `home`, and exports are downloads. */
export function createBrowserHost(home: string, playersUrl: () => string | undefined): Host {
  return {
    home,
    deliver: (file) => Promise.resolve({ kind: 'download', file }),
    showUpgrade: printProgress,
    showPlayers: playersUrl,
  }
}
