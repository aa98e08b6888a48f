import type { CommandOf } from '@shared/campaign/commands'
import { isRefusal, refuse, type Refusal } from '@shared/campaign/refusal'
import { total } from '@shared/explained'
import { LIMITS } from '@shared/limits'
import { allOf } from '@shared/words'
import { csvGrid } from './csv'
import type { Reading, Source, SourceColumn } from './reading'
import { readTable, tableColumns } from './table'

export const TOO_BIG = refuse('limit', 'An import holds at most 20 MB.')

const gridOf = ({ name, bytes }: Source): Promise<string[][] | Refusal> =>
  Promise.resolve(csvGrid(name, new TextDecoder().decode(bytes)))

/** The columns of a table, even one that cannot be imported as it stands. Undefined for other files. */
export async function columnsOf(source: Source): Promise<SourceColumn[] | undefined> {
  const grid = await gridOf(source)
  return isRefusal(grid) ? undefined : tableColumns(grid)
}

async function readSource(source: Source): Promise<Reading | Refusal> {
  const grid = await gridOf(source)
  return isRefusal(grid) ? grid : readTable(source.name, grid)
}

/** Bytes in, one command out: every file is imported, or none. */
export async function readSources(sources: Source[]): Promise<CommandOf<'importParty'> | Refusal> {
  if (total(sources.map(({ bytes }) => bytes.length)) > LIMITS.importBytes) return TOO_BIG
  const readings: Reading[] = []
  for (const source of sources) {
    const reading = await readSource(source)
    if (isRefusal(reading)) return reading
    readings.push(reading)
  }
  return {
    type: 'importParty',
    source: allOf(sources.map(({ name }) => name)),
    rows: readings.flatMap(({ rows }) => rows),
    notes: readings.flatMap(({ notes }) => notes),
  }
}
