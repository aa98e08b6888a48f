import type { Campaign, Character } from '../../engine/campaign'
import { COLUMNS } from '../../engine/sheets/columns'
import { SYSTEMS } from '../../engine/systems'
import { DEAD_AT, hpLeft, statusOf } from '../../world/creatures/body'
import { everyone } from '../../world/creatures/roster'
import { readEffects, withoutEffects } from '../../world/sheets/effects'
import { readSheet } from '../../world/sheets/read-sheet'
import { asText, makeCsv } from './csv'

/** A CSV does not say who is dead, so death by anything else is written as hit points. */
function asWritten(character: Character): Character {
  const written = { ...withoutEffects(character), slain: undefined }
  const hp = hpLeft(written)
  const wouldRise = statusOf(character) === 'dead' && statusOf(written) !== 'dead'
  return wouldRise && hp !== null ? { ...written, wounds: written.wounds + hp - DEAD_AT } : written
}

export function partyCsv(campaign: Campaign): string {
  const sheets = everyone(campaign).map((character) => ({
    ...readSheet(campaign, SYSTEMS, asWritten(character)),
    // An effect could raise the dead, whose death is only written as hit points.
    effects: statusOf(character) === 'dead' ? [] : readEffects(campaign, character),
  }))
  const columns = COLUMNS.filter(({ needed }) => !needed || sheets.some(needed))
  const rows = sheets.map((sheet) =>
    columns.map(({ make, isText }) => (isText ? asText(make(sheet)) : make(sheet))),
  )
  return makeCsv([columns.map(({ header }) => header), ...rows])
}
