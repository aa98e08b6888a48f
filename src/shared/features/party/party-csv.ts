import type { Campaign, Character } from '../../engine/campaign'
import { COLUMNS } from '../../engine/sheets/columns'
import { SYSTEMS } from '../../engine/systems'
import { everyone } from '../../world/creatures/roster'
import { readSheet } from '../../world/sheets/write-sheet'
import { asText, makeCsv } from './csv'

/** A CSV holds no effects, so its hit points must be those that they would leave. */
function withoutEffects(character: Character): Character {
  const temporary = character.temporary?.from ? undefined : character.temporary
  return { ...character, temporary, influences: character.influences?.filter(({ worn }) => worn) }
}

export function partyCsv(campaign: Campaign): string {
  const sheets = everyone(campaign).map((character) =>
    readSheet(campaign, SYSTEMS, withoutEffects(character)),
  )
  const columns = COLUMNS.filter(({ needed }) => !needed || sheets.some(needed))
  const rows = sheets.map((sheet) =>
    columns.map(({ make, isText }) => (isText ? asText(make(sheet)) : make(sheet))),
  )
  return makeCsv([columns.map(({ header }) => header), ...rows])
}
