import { closeSync, existsSync, openSync, readSync } from 'node:fs'
import { basename } from 'node:path'
import { sync as writeFileAtomic } from 'write-file-atomic'
import type { ExportedFile } from '@shared/api'
import type { Campaign } from '@shared/campaign/model'
import { refuse, type Refusal } from '@shared/campaign/refusal'
import { PARTY_FORMATS, type PartyFormat } from '@shared/exports/formats'
import { EXTENSION, fileNameFor } from './library'
import { withFile } from './store/faults'

const SQLITE_HEADER = 'SQLite format 3\0'

export function partyExport(campaign: Campaign, format: PartyFormat): ExportedFile {
  const { extension, mime, make } = PARTY_FORMATS[format]
  return { name: `${fileNameFor(campaign.title)}.${extension}`, mime, text: make(campaign) }
}

/** Closing a file drops this process's SQLite locks on it, but none is held between transactions. */
function isDatabase(path: string): boolean {
  if (!existsSync(path)) return false
  const start = Buffer.alloc(SQLITE_HEADER.length)
  const file = openSync(path, 'r')
  try {
    readSync(file, start)
  } finally {
    closeSync(file)
  }
  return start.toString('latin1') === SQLITE_HEADER
}

/** Writes the whole file or none of it, and never over a campaign, whatever it is called. */
export function writeExport(path: string, text: string): Refusal | undefined {
  return withFile(path, () => {
    if (path.toLowerCase().endsWith(EXTENSION) || isDatabase(path))
      return refuse(
        'overCampaign',
        `An export cannot be saved as ${basename(path)}: that is a campaign’s place.`,
      )
    writeFileAtomic(path, text)
    return undefined
  })
}
