import { dequal } from 'dequal'
import type { Campaign } from '../../engine/campaign'
import { COLUMNS } from '../../engine/sheets/columns'
import type { Sheet, SheetField } from '../../engine/sheets/sheet'
import { SYSTEMS } from '../../engine/systems'
import { impliedAspects } from '../../systems/fudge/sheet'
import { everyone } from '../../world/creatures/roster'
import { readSheet } from '../../world/sheets/write-sheet'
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
