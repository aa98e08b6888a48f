import { total } from '@shared/base/explained'
import { LIMITS } from '@shared/base/limits'
import { isRefusal, type Refusal } from '@shared/base/refusal'
import { allOf } from '@shared/base/words'
import type { CommandOf } from '@shared/engine/commands'
import { IMPORT_TOO_BIG } from '@shared/engine/sheets/import'
import { contentsOf } from './contents'
import { readJson } from './json'
import { tooMany } from './limits'
import { readPcgen } from './pcgen'
import type { Reading, Source, SourceColumn } from './reading'
import { readTable, tableColumns } from './table'

async function readSource(source: Source): Promise<Reading | Refusal> {
  const contents = await contentsOf(source)
  switch (contents.kind) {
    case 'refusal':
      return contents
    case 'table':
      return readTable(contents.table, source.mapping)
    case 'json':
      return readJson(source.name, contents.text)
    case 'pcgen':
      return readPcgen(source.name, contents.text)
  }
}

/** The columns of a table, even one that cannot be imported as it stands. Undefined for other files. */
export async function columnsOf(source: Source): Promise<SourceColumn[] | undefined> {
  if (source.bytes.length > LIMITS.importBytes) return undefined
  const contents = await contentsOf(source)
  return contents.kind === 'table' ? tableColumns(contents.table, source.mapping) : undefined
}

/** Bytes in, one command out: every file is imported, or none. */
export async function readSources(sources: Source[]): Promise<CommandOf<'importParty'> | Refusal> {
  if (total(sources.map(({ bytes }) => bytes.length)) > LIMITS.importBytes) return IMPORT_TOO_BIG
  const readings: Reading[] = []
  for (const source of sources) {
    const reading = await readSource(source)
    if (isRefusal(reading)) return reading
    readings.push(reading)
    if (total(readings.map(({ rows }) => rows.length)) > LIMITS.people) return tooMany('The import')
  }
  return {
    type: 'importParty',
    source: allOf(sources.map(({ name }) => name)),
    rows: readings.flatMap((reading, file) => reading.rows.map((row) => ({ ...row, file }))),
    notes: readings.flatMap(({ notes }) => notes),
    settings: readings.map(({ setting }) => setting ?? null),
  }
}
