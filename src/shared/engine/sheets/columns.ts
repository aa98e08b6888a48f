import { LIMITS } from '../../base/limits'
import type { Column } from '../../kernel/column'
import { columnsOf } from '../../world/sheets/columns'
import { SYSTEMS } from '../systems'

export const COLUMNS: readonly Column[] = columnsOf(SYSTEMS)

const headerKey = (header: string): string => header.toLowerCase().replace(/[^\p{L}\d]/gu, '')

const BY_HEADER: ReadonlyMap<string, Column> = new Map(
  COLUMNS.flatMap((known) => [known.header, ...known.aliases].map((as) => [headerKey(as), known] as const)),
)

export const columnFor = (header: string): Column | undefined =>
  header.length > LIMITS.nameLength ? undefined : BY_HEADER.get(headerKey(header))

export const headerOf = (field: string): string | undefined => columnOf(field)?.header

export const columnOf = (field: string): Column | undefined => COLUMNS.find((known) => known.field === field)
