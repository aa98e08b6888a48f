import { z } from 'zod'
import { LIMITS } from '../../base/limits'
import { findNamed, nameKey } from '../../base/names'
import { isRefusal, refuse, type Refusal } from '../../base/refusal'
import { allOf } from '../../base/words'
import { person } from '../../kernel/event'
import { adoptSystem } from '../../kernel/system'
import { crowded, tellFirst, type Table } from '../../kernel/table'
import { everyone } from '../../world/creatures/roster'
import { hasInfluence, influenceWords } from '../../world/effects/model'
import { refreshInfluences } from '../../world/health/influences'
import { wornBy } from '../../world/items/gear'
import { changesBetween } from '../../world/sheets/columns'
import { claimant, createCharacter, TOO_MANY_PEOPLE } from '../../world/sheets/create'
import { readSheet, unusedFields } from '../../world/sheets/read-sheet'
import { understand } from '../../world/sheets/understand'
import { writeSheet } from '../../world/sheets/write-sheet'
import { findSpell } from '../../world/spells/catalogue'
import type { Campaign, Character } from '../campaign'
import { systemOf } from '../systems'
import { asides, withAsides } from './asides'
import { COLUMNS, headerOf } from './columns'
import type { Arrival } from './events'
import { adoptMonsters, adoptSetting, restoreCharacter, restoreShared, type IdMap } from './restore'
import { sheet, type Sheet } from './sheet'
import { exactCharacter, partySetting, type PartySetting } from './transfer'

const row = z.object({
  /** Where it came from, for errors: "party.csv, row 3". */
  place: z.string(),
  sheet,
  /** What its reader left out or had to choose. */
  notes: z.array(z.string()).optional(),
  /** More of the sheet, for a new character only: a file's wounds must not undo those taken in play. */
  whenNew: sheet.optional(),
  exact: exactCharacter.optional(),
  asides: asides.optional(),
  /** Which of the files it is from. Ids mean something only within one. */
  file: z.int().min(0).optional(),
})
export type Row = z.output<typeof row>

export const partyImport = z.object({
  source: z.string(),
  rows: z
    .array(row)
    .min(1, 'There are no characters to import.')
    .max(LIMITS.people, `A campaign holds at most ${LIMITS.people} characters.`),
  /** For each file, its setting if it has one. */
  settings: z.array(partySetting.nullable()).default([]),
  /** What the reader assumed or could not use. */
  notes: z.array(z.string()).default([]),
})
type PartyImport = z.output<typeof partyImport>

export const IMPORT_TOO_BIG = refuse('limit', 'An import holds at most 20 MB.')

export function located(place: string, refusal: Refusal): Refusal {
  const header = refusal.field && headerOf(refusal.field)
  return { ...refusal, message: `${place}${header ? `, column ${header}` : ''}: ${refusal.message}` }
}

/** What the rows of one file share. */
interface Origin {
  ids: IdMap
  setting: PartySetting | null
}

const newOrigin = (setting: PartySetting | null): Origin => ({ setting, ids: new Map() })

function admit(
  table: Table,
  { sheet: given, whenNew, exact }: Row,
  known: Character | undefined,
  { ids, setting }: Origin,
): Character | Refusal {
  const { characters, roster } = table.campaign
  if (exact && !known && roster.length >= LIMITS.people) return TOO_MANY_PEOPLE
  const stash = setting?.stash ?? []
  const character = exact ? characters[restoreCharacter(table, exact, known, ids, stash)] : known
  if (!character) return createCharacter(table, { ...whenNew, ...given })
  return writeSheet(table, character, { ...given, name: known?.name ?? given.name }) ?? character
}

/** A row as it was meant, and as far as this campaign's house rules can take it. */
function understandRow({ campaign, systems }: Table, one: Row): Row {
  if (one.exact) return one
  const known = findNamed(everyone(campaign), one.sheet.name ?? '')
  const meant = understand(campaign, systems, one.sheet, known)
  const system = known?.magic.system ?? claimant(campaign, systems, meant.sheet) ?? campaign.system
  const kept = systems[system].sheets.salvage?.(campaign, meant.sheet)
  const notes = [...(one.notes ?? []), ...meant.notes, ...(kept?.notes ?? [])]
  return { ...one, sheet: (kept ?? meant).sheet, notes }
}

const lacksLevel = ({ classes = [], level }: Sheet): boolean =>
  level === undefined && classes.some((one) => one.level === undefined)

/** A player's totals often include their gear already, and a bare name may have been meant to change something. */
function addedOnTop(campaign: Campaign, { id, name }: Character, { worn, effects = [] }: Sheet): string[] {
  const things = [...(worn ? wornBy(campaign, id) : []), ...effects]
  const counted = things.filter(hasInfluence).map((one) => `${one.name} (${influenceWords(one)})`)
  const idle = things.filter((one) => !hasInfluence(one) && !('tempHp' in one)).map((one) => one.name)
  return [
    ...(counted.length > 0 ? [`${name}: on top of the figures given, ${allOf(counted)} will count.`] : []),
    ...(idle.length > 0 ? [`${name}: no figure is changed by ${allOf(idle)}.`] : []),
  ]
}

function importRow(table: Table, one: Row, origin: Origin): Arrival | Refusal {
  const { campaign, systems } = table
  const known = findNamed(everyone(campaign), one.sheet.name ?? '')
  const before = known ? readSheet(campaign, systems, known) : {}
  const noted = withAsides(one.sheet, one.asides, one.exact ? '' : before.notes)
  const character = admit(table, { ...one, sheet: noted.sheet }, known, origin)
  if (isRefusal(character)) return character
  const changes = changesBetween(COLUMNS, before, readSheet(campaign, systems, character))
  const stated = changesBetween(COLUMNS, {}, { ...one.whenNew, ...noted.sheet }).map(({ header }) => header)
  const assumed = one.exact ? [] : changes.filter(({ header }) => !stated.includes(header))
  const calling = systems[character.magic.system].calling(character)
  const unused = unusedFields(campaign, systems, character, one.sheet)
  const isLevelAssumed = lacksLevel(one.sheet) && assumed.some(({ header }) => header === headerOf('level'))
  const doubts = [
    ...(one.notes ?? []).map((note) => `${character.name}: ${note}`),
    ...(isLevelAssumed && !known ? [`${character.name}: no level is given, so 1 is assumed.`] : []),
    ...noted.doubts,
    ...addedOnTop(campaign, character, one.sheet),
    ...(unused.length > 0 ? [`${character.name} has no use for ${allOf(unused)}.`] : []),
    ...(systemOf(character).sheets.doubts?.(campaign, one.sheet, character) ?? []),
  ]
  return { who: person(character), calling, doubts, added: !known, changes: known ? changes : assumed }
}

/** An empty campaign takes the system of its first party, if they are all of one. */
function adoptPartysSystem({ campaign, systems }: Table, rows: Row[]): string[] {
  const sheets = rows.map((one) => understand(campaign, systems, one.sheet).sheet)
  const [system, another] = new Set(sheets.flatMap((one) => claimant(campaign, systems, one) ?? []))
  if (campaign.roster.length > 0 || !system || another || system === campaign.system) return []
  adoptSystem(campaign, systems, system)
  return [`The campaign’s system is now ${systems[system].label}.`]
}

/** The first setting is the party's. The others only add the spells and creatures that are still missing. */
function adoptSettings(table: Table, { rows, settings }: PartyImport): string[] {
  const [setting, ...others] = settings.filter((one) => one !== null)
  for (const { spells } of others) table.campaign.spells = { ...spells, ...table.campaign.spells }
  const notes = setting ? adoptSetting(table, setting) : adoptPartysSystem(table, rows)
  for (const { monsters } of others) adoptMonsters(table.campaign, monsters)
  return notes
}

function importRows(table: Table, rows: Row[], origins: Origin[]): Arrival[] | Refusal {
  const placesByName = new Map<string, string>()
  const arrivals: Arrival[] = []
  for (const one of rows) {
    const { name = '' } = one.sheet
    const earlier = placesByName.get(nameKey(name))
    if (earlier) return located(one.place, refuse('nameTwice', `${name} is already in ${earlier}.`, 'name'))
    placesByName.set(nameKey(name), one.place)

    const origin = origins[one.file ?? 0] ?? newOrigin(null)
    const arrival = importRow(table, understandRow(table, one), origin)
    if (isRefusal(arrival)) return located(one.place, arrival)
    arrivals.push(arrival)
  }
  return arrivals
}

export function importParty(table: Table, asked: PartyImport): Refusal | undefined {
  const { campaign } = table
  const { source, rows, settings } = asked
  const notes = [...asked.notes, ...adoptSettings(table, asked)]
  const origins = settings.map(newOrigin)
  const arrivals = importRows(table, rows, origins)
  if (isRefusal(arrivals)) return arrivals
  for (const { setting, ids } of origins) if (setting) restoreShared(table, setting, ids)
  refreshInfluences(table, everyone(campaign))

  const spells = new Set(rows.flatMap((one) => one.sheet.spells ?? []))
  const unknownSpells = [...spells].filter((name) => !findSpell(campaign, name))
  tellFirst(table, { type: 'imported', source, arrivals, unknownSpells, notes })
  return (
    crowded(campaign.items, 'items') ??
    crowded(campaign.effects, 'effects') ??
    crowded(campaign.monsters, 'creatures of its own')
  )
}
