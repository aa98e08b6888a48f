import type { Campaign, Character } from '../../engine/campaign'
import { COLUMNS } from '../../engine/sheets/columns'
import { SYSTEMS } from '../../engine/systems'
import { DEAD_AT, hpLeft, statusOf } from '../../world/creatures/body'
import { everyone } from '../../world/creatures/roster'
import { readSheet } from '../../world/sheets/write-sheet'
import { asText, makeCsv } from './csv'

/** A CSV holds no effects, so its hit points must be those that they would leave. */
function withoutEffects(character: Character): Character {
  const temporary = character.temporary?.from ? undefined : character.temporary
  return { ...character, temporary, influences: character.influences?.filter(({ worn }) => worn) }
}

/** Nor does it say who is dead, so death by anything else is written as hit points. */
function asWritten(character: Character): Character {
  const written = { ...withoutEffects(character), slain: undefined }
  const hp = hpLeft(written)
  const wouldRise = statusOf(character) === 'dead' && statusOf(written) !== 'dead'
  return wouldRise && hp !== null ? { ...written, wounds: written.wounds + hp - DEAD_AT } : written
}

export function partyCsv(campaign: Campaign): string {
  const sheets = everyone(campaign).map((character) => readSheet(campaign, SYSTEMS, asWritten(character)))
  const columns = COLUMNS.filter(({ needed }) => !needed || sheets.some(needed))
  const rows = sheets.map((sheet) =>
    columns.map(({ make, isText }) => (isText ? asText(make(sheet)) : make(sheet))),
  )
  return makeCsv([columns.map(({ header }) => header), ...rows])
}
