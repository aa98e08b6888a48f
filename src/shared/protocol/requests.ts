import type { Patch } from 'immer'
import { z } from 'zod'
import { name } from '../base/fields'
import { LIMITS } from '../base/limits'
import type { Refusal } from '../base/refusal'
import { envelope, type Envelope } from '../engine/apply'
import { playableId, type Campaign } from '../engine/campaign'
import type { Entry, GameEvent } from '../engine/events'
import type { Imported } from '../engine/sheets/events'
import {
  correction,
  newDice,
  type Difference,
  type NewDice,
  type Remark,
} from '../features/corrections/model'
import { FORMAT_NAMES } from '../features/exports/formats'
import type { Report } from '../features/lab/report'
import { logFilter } from '../features/log/filter'
import type { Recap } from '../features/recap/recap'
import type { Question } from '../kernel/question'
import type { ActionId } from './actions'
import { SEAT_REQUESTS, type SeatsAnswer, type SeatsState } from './seats'

/** A file to import. The page sends its bytes, never a path. */
const upload = z.object({
  name: z.string().max(1000),
  base64: z.string(),
  /** For each column of a table, the field that the GM says it holds. */
  mapping: z.array(z.string().nullable()).optional(),
})
const uploads = z.object({ files: z.array(upload).min(1).max(LIMITS.people) })
export type Upload = z.output<typeof upload>

/** Every request that the page can make, whichever host carries it. */
export const REQUESTS = {
  state: z.object({}),
  command: z.object({ command: envelope }),
  undo: z.object({}),
  redo: z.object({}),
  /** Undoes all that came after the entry, which itself stands. */
  undoTo: z.object({ entry: z.int() }),
  actAsGiven: z.object({ entry: z.int() }),
  /** `newDice` are those of an earlier preview, which are not thrown again. */
  previewCorrection: z.object({ correction, newDice: newDice.optional() }),
  /** `newDice` and `revision` are the preview's. It is refused if the campaign has moved since. */
  correct: z.object({ correction, newDice, revision: z.int() }),
  log: z.object({
    before: z.int().optional(),
    limit: z.int().min(1).max(500),
    filter: logFilter.default({}),
  }),
  report: z.object({}),
  recap: z.object({}),
  library: z.object({}),
  newCampaign: z.object({ title: name, system: playableId }),
  openSample: z.object({ system: playableId }),
  /** One of the library's paths; without one, the host asks. */
  openCampaign: z.object({ path: z.string().optional() }),
  renameListed: z.object({ path: z.string(), title: name }),
  /** Takes a campaign off the library's list. Its file stays. */
  unlist: z.object({ path: z.string() }),
  previewImport: uploads,
  /** `title` is for the campaign that is begun if none is open. */
  import: uploads.extend({ title: name.optional() }),
  export: z.object({ format: z.enum(FORMAT_NAMES), filter: logFilter.default({}) }),
  /** To be printed. */
  handout: z.object({ who: z.string().optional() }),
  showPlayers: z.object({}),
  backups: z.object({ makeOne: z.boolean().default(false) }),
  restore: z.object({ name: z.string() }),
  /** Restores the backup that the present trouble offers. */
  recover: z.object({}),
  saveCopy: z.object({}),
  ...SEAT_REQUESTS,
}

export type RequestType = keyof typeof REQUESTS

/** Any request may carry the `file` of the snapshot that its page shows, or null if that shows none. */
export const believedOpen = z.string().nullish()

/** These are refused if the page's `file` is not the open one. */
export const ABOUT_THE_OPEN_CAMPAIGN: readonly RequestType[] = [
  'command',
  'undo',
  'redo',
  'undoTo',
  'actAsGiven',
  'previewCorrection',
  'correct',
  'log',
  'report',
  'recap',
  'previewImport',
  'import',
  'export',
  'handout',
  'backups',
  'restore',
  'saveCopy',
  'revokeSeat',
  'takeProposal',
  'declineProposal',
]

export type FieldsOf<Type extends RequestType> = z.output<(typeof REQUESTS)[Type]>
export type RequestOf<Type extends RequestType> = z.input<(typeof REQUESTS)[Type]>

export interface History {
  revision: number
  /** What Undo and Redo would do, in a few words. */
  undo: string | null
  redo: string | null
}

export interface Snapshot extends History {
  file: string
  campaign: Campaign
}

/** The steps that a new act took out of Redo. `{ how: 'replay', entry }` plays them again. */
export interface Lost {
  /** The first of them. */
  entry: number
  count: number
  /** The first few, in a few words each. */
  acts: string[]
  /** False if they were all corrections of what still stands, which must be made anew. */
  playable: boolean
}

/** A change that is safely on disk. `entry` is the new log entry, or the one undone or redone. */
export interface Commit extends History {
  how: 'done' | 'undone' | 'redone'
  patches: Patch[]
  entry: Entry
  /** Other entries have changed too, so whoever follows the log must read it again. */
  othersChanged?: boolean
  /** How many steps were undone, if they were several. `entry` is the earliest. */
  steps?: number
  lost?: Lost
}

export interface Done {
  kind: 'done'
  entry: Entry
  steps?: number
  lost?: Lost
}

/** An entry's command, and the campaign as it stood before it. */
export interface ActAsGiven {
  kind: 'given'
  command: Envelope
  campaign: Campaign
}

export interface CorrectionPreview {
  kind: 'correction'
  differences: Difference[]
  remarks: Remark[]
  /** What the new act tells, for `describe`. Empty if there is none. */
  events: GameEvent[]
  /** How many acts would be played, the new one included. */
  played: number
  newDice: NewDice
  revision: number
}

export interface Listed {
  path: string
  title: string
}

export const BACKUP_REASONS = ['routine', 'manual', 'migration', 'restore', 'rescue'] as const

export interface Backup {
  name: string
  reason: (typeof BACKUP_REASONS)[number]
  /** Real time, in milliseconds since 1970. */
  written: number
  title: string
  /** Whether it is of another campaign, whose place this one took. */
  ofAnother: boolean
  gameDate: string
  /** The latest act that it holds, in a few words. */
  lastAct: string | null
}

/** Something wrong with a campaign's file, and the newest good backup if one would mend it. */
export interface Trouble {
  path: string
  code: string
  message: string
  backup?: Backup
}

export interface ExportedFile {
  name: string
  mime: string
  text: string
}

interface Cancelled {
  kind: 'cancelled'
}

export type Delivery =
  { kind: 'saved'; path: string } | { kind: 'download'; file: ExportedFile } | Cancelled | Refusal

export interface ImportPreview {
  kind: 'preview'
  /** For each file that is a table, its columns and what they were taken for. */
  tables: ({ header: string; field: string | null; example: string }[] | null)[]
  outcome: Imported | Refusal
}

type Opened = { kind: 'opened' } | Cancelled

export interface Answers {
  state: { kind: 'state'; snapshot: Snapshot | null; trouble: Trouble | null }
  command: Done | Question
  undo: Done
  redo: Done
  undoTo: Done
  actAsGiven: ActAsGiven
  previewCorrection: CorrectionPreview
  correct: Done
  log: { kind: 'log'; entries: Entry[] }
  report: { kind: 'report' } & Report
  recap: { kind: 'recap' } & Recap
  library: { kind: 'library'; campaigns: Listed[]; canBrowse: boolean }
  newCampaign: Opened
  openSample: Opened
  openCampaign: Opened
  renameListed: Done
  unlist: { kind: 'unlisted' }
  previewImport: ImportPreview
  import: Done
  /** A browser has to open it for itself, at `url`. */
  showPlayers: { kind: 'players'; url?: string }
  export: Delivery
  handout: { kind: 'handout'; html: string }
  backups: { kind: 'backups'; folder: string; backups: Backup[] }
  restore: Opened
  recover: Opened
  saveCopy: Delivery
  seats: SeatsAnswer
  openSeats: SeatsAnswer
  closeSeats: SeatsAnswer
  revokeSeat: SeatsAnswer
  /** A proposal that is not waiting is refused, with the code `settled`. */
  takeProposal: Done | Question
  declineProposal: SeatsAnswer
}

export type Reply<Type extends RequestType> = Answers[Type] | Refusal

export type Push =
  | { type: 'snapshot'; snapshot: Snapshot | null }
  | { type: 'trouble'; trouble: Trouble | null }
  | ({ type: 'commit' } & Commit)
  | { type: 'action'; id: ActionId }
  | { type: 'seats'; seats: SeatsState }

/** The page's end of either host. JSON strings travel both ways, as Vue's proxies cannot. */
export interface Bridge {
  request(json: string): Promise<string>
  listen(onPush: (json: string) => void, onContact: (connected: boolean) => void): void
}
