import { dequal } from 'dequal'
import { everyone, type Campaign } from '../campaign/model'
import { SYSTEMS } from '../campaign/systems'
import { impliedAspects } from '../fudge/sheet'
import { COLUMNS } from '../party/columns'
import type { Sheet, SheetField } from '../party/sheet'
import { readSheet } from '../party/write-sheet'
import { asText, makeCsv } from './csv'

/** Columns beyond the usual ones appear only when a row could not be read back without them. */
const NEEDED: Partial<Record<SheetField, (sheet: Sheet) => boolean>> = {
  // Max mana carries it.
  adjustment: () => false,
  inParty: ({ inParty }) => !inParty,
  aspects: (sheet) => sheet.aspects !== undefined && !dequal(sheet.aspects, impliedAspects(sheet)),
}

export function partyCsv(campaign: Campaign): string {
  const sheets = everyone(campaign).map((character) => readSheet(campaign, SYSTEMS, character))
  const columns = COLUMNS.filter(({ field }) => !NEEDED[field] || sheets.some(NEEDED[field]))
  const rows = sheets.map((sheet) =>
    columns.map(({ make, isText }) => (isText ? asText(make(sheet)) : make(sheet))),
  )
  return makeCsv([columns.map(({ header }) => header), ...rows])
}
