import { total } from '@shared/base/explained'
import { LIMITS } from '@shared/base/limits'
import { isRefusal, type Refusal } from '@shared/base/refusal'
import { allOf } from '@shared/base/words'
import type { CommandOf } from '@shared/engine/commands'
import { IMPORT_TOO_BIG } from '@shared/engine/sheets/import'
import { contentsOf, type Contents } from './contents'
import { readJson } from './json'
import { tableColumns } from './layout'
import { tooMany } from './limits'
import { readPcgen } from './pcgen'
import type { Reading, Source, SourceColumn } from './reading'
import { readTable } from './table'

type Party = CommandOf<'importParty'> | Refusal

interface Opened {
  source: Source
  contents: Contents | Refusal
}

function readOpened({ source, contents }: Opened): Reading | Refusal {
  if (isRefusal(contents)) return contents
  if (contents.kind === 'table') return readTable(contents.table, source.mapping)
  const read = contents.kind === 'json' ? readJson : readPcgen
  const reading = read(source.name, contents.text)
  return isRefusal(reading) ? reading : { ...reading, notes: [...contents.notes, ...reading.notes] }
}

function partyIn(files: Opened[]): Party {
  const readings: Reading[] = []
  for (const file of files) {
    const reading = readOpened(file)
    if (isRefusal(reading)) return reading
    readings.push(reading)
    if (total(readings.map(({ rows }) => rows.length)) > LIMITS.people) return tooMany('The import')
  }
  return {
    type: 'importParty',
    source: allOf(files.map(({ source }) => source.name)),
    rows: readings.flatMap((reading, file) => reading.rows.map((row) => ({ ...row, file }))),
    notes: readings.flatMap(({ notes }) => notes),
    settings: readings.map(({ setting }) => setting ?? null),
  }
}

const isTooBig = (sources: Source[]): boolean =>
  total(sources.map(({ bytes }) => bytes.length)) > LIMITS.importBytes

async function open(sources: Source[]): Promise<Opened[]> {
  const files: Opened[] = []
  for (const source of sources) files.push({ source, contents: await contentsOf(source) })
  return files
}

/** Bytes in, one command out: every file is imported, or none. */
export const readSources = async (sources: Source[]): Promise<Party> =>
  isTooBig(sources) ? IMPORT_TOO_BIG : partyIn(await open(sources))

/** The same, with the columns of each file that is a table, even if it cannot be imported as it stands. */
export async function previewSources(
  sources: Source[],
): Promise<{ party: Party; tables: (SourceColumn[] | null)[] }> {
  if (isTooBig(sources)) return { party: IMPORT_TOO_BIG, tables: sources.map(() => null) }
  const files = await open(sources)
  const tables = files.map(({ source, contents }) =>
    contents.kind === 'table' ? tableColumns(contents.table, source.mapping) : null,
  )
  return { party: partyIn(files), tables }
}
