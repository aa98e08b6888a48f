import { closeSync, existsSync, openSync, readSync } from 'node:fs'
import { basename } from 'node:path'
import { sync as writeFileAtomic } from 'write-file-atomic'
import { refuse, type Refusal } from '@shared/base/refusal'
import { FORMATS, MIME_TYPES, type Format, type FormatName } from '@shared/features/exports/formats'
import type { Draw } from '@shared/features/exports/report'
import type { LogFilter } from '@shared/features/log/filter'
import type { ExportedFile } from '@shared/protocol/requests'
import type { CampaignFile } from '../store/campaign-file'
import { withFile } from '../store/disk/faults'
import { EXTENSION, fileNameFor } from '../store/disk/file-names'

const SQLITE_HEADER = 'SQLite format 3\0'

export async function makeExport(
  file: CampaignFile,
  format: FormatName,
  filter: LogFilter,
): Promise<ExportedFile | Refusal> {
  const { extension, about, make, drawn }: Format = FORMATS[format]
  const draw: Draw = drawn ? (await import('./drawing')).drawChart : () => ({ markup: '' })
  const { campaign } = file
  // The format "log-csv" gives "Vale log.csv".
  const subject = about === 'party' ? '' : ` ${format.replace(/-.*/, '')}`
  return file.readLog((log) => ({
    name: `${fileNameFor(campaign.title)}${subject}.${extension}`,
    mime: MIME_TYPES[extension],
    text: make(
      campaign,
      about === 'recap' ? log.sincePlayBegan() : log.all(about === 'log' ? filter : {}),
      draw,
      filter.who,
    ),
  }))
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
