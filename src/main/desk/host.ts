import type { Delivery, ExportedFile } from '@shared/protocol/requests'
import type { ShowProgress } from '../store/format/progress'
import type { ServeSeats } from './seats/service'

/** What differs between the desktop shell and the browser host: how files are chosen and handed over. */
export interface Host {
  /** The folder for the sample campaigns and the list of recent files. */
  home: string
  /** Asks where a new campaign goes; null if the GM cancels. A file that is there is replaced. Without it, campaigns go in `home`. */
  placeCampaign?: (fileName: string) => Promise<string | null>
  /** Asks for a campaign to open; null if the GM cancels. Without it, the page lists those in `home`. */
  findCampaign?: () => Promise<string | null>
  deliver: (file: ExportedFile) => Promise<Delivery>
  /** Tells of a long upgrade, during which nothing else is answered. */
  showUpgrade: ShowProgress
  /** Opens the players' window, or gives the URL at which the page can open it. */
  showPlayers: () => string | undefined
  /** Listens for the players' phones. Without it, the seats cannot be opened. */
  serveSeats?: ServeSeats
}
