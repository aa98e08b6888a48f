import { everyone, type Campaign } from '../campaign/model'
import { SYSTEMS } from '../campaign/systems'
import { COLUMNS } from '../party/columns'
import { readSheet } from '../party/write-sheet'
import { asText, makeCsv } from './csv'

export function partyCsv(campaign: Campaign): string {
  const characters = everyone(campaign)
  const columns = COLUMNS.filter(({ field }) => field !== 'inParty' || characters.some((one) => !one.inParty))
  const rows = characters
    .map((character) => readSheet(campaign, SYSTEMS, character))
    .map((sheet) => columns.map(({ make, isText }) => (isText ? asText(make(sheet)) : make(sheet))))
  return makeCsv([columns.map(({ header }) => header), ...rows])
}
