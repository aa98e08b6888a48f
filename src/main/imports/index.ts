import type { CommandOf } from '@shared/campaign/commands'
import { isRefusal, refuse, type Refusal } from '@shared/campaign/refusal'
import { total } from '@shared/explained'
import { LIMITS } from '@shared/limits'
import { allOf } from '@shared/words'
import { csvGrid } from './csv'
import type { Reading, Source } from './reading'
import { readTable } from './table'

export const TOO_BIG = refuse('limit', 'An import holds at most 20 MB.')

function readSource({ name, bytes }: Source): Reading | Refusal {
  const grid = csvGrid(name, new TextDecoder().decode(bytes))
  return isRefusal(grid) ? grid : readTable(name, grid)
}

/** Bytes in, one command out: every file is imported, or none. */
export function readSources(sources: Source[]): CommandOf<'importParty'> | Refusal {
  if (total(sources.map(({ bytes }) => bytes.length)) > LIMITS.importBytes) return TOO_BIG
  const readings: Reading[] = []
  for (const source of sources) {
    const reading = readSource(source)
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
