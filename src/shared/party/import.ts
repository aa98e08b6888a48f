import { z } from 'zod'
import { adoptSystem } from '../campaign/magic-system'
import { everyone } from '../campaign/model'
import { isRefusal, refuse, type Refusal } from '../campaign/refusal'
import type { Table } from '../campaign/table'
import { LIMITS } from '../limits'
import { person } from '../log/person'
import { findNamed, nameKey } from '../names'
import { findSpell } from '../spells/catalogue'
import { changesBetween, headerOf } from './columns'
import type { Arrival } from './events'
import { sheet, type Sheet } from './sheet'
import { claimant, createCharacter, readSheet, writeSheet } from './write-sheet'

const row = z.object({
  /** Where it came from, for errors: "party.csv, row 3". */
  place: z.string(),
  sheet,
})
export type Row = z.output<typeof row>

export const partyImport = z.object({
  source: z.string(),
  rows: z
    .array(row)
    .min(1, 'There are no characters to import.')
    .max(LIMITS.people, `A campaign holds at most ${LIMITS.people} characters.`),
  /** What the reader assumed or could not use. */
  notes: z.array(z.string()).default([]),
})

export function located(place: string, refusal: Refusal): Refusal {
  const header = refusal.field && headerOf(refusal.field)
  return { ...refusal, message: `${place}${header ? `, column ${header}` : ''}: ${refusal.message}` }
}

function importSheet(table: Table, given: Sheet): Arrival | Refusal {
  const { campaign, systems } = table
  const known = findNamed(everyone(campaign), given.name ?? '')
  const before = known ? readSheet(campaign, systems, known) : {}
  const character = known
    ? (writeSheet(table, known, { ...given, name: known.name }) ?? known)
    : createCharacter(table, given)
  if (isRefusal(character)) return character
  const changes = changesBetween(before, readSheet(campaign, systems, character))
  const assumed = changesBetween({}, given).map(({ header }) => header)
  return known
    ? { who: person(character), added: false, changes }
    : {
        who: person(character),
        added: true,
        changes: changes.filter(({ header }) => !assumed.includes(header)),
      }
}

/** An empty campaign takes the system of its first party, if they are all of one. */
function adoptPartysSystem({ campaign, systems }: Table, rows: Row[]): string[] {
  const [system, another] = new Set(rows.flatMap((one) => claimant(campaign, systems, one.sheet) ?? []))
  if (campaign.order.length > 0 || !system || another || system === campaign.system) return []
  adoptSystem(campaign, systems, system)
  return [`The campaign’s system is now ${systems[system].label}.`]
}

export function importParty(
  table: Table,
  { source, rows, notes }: z.output<typeof partyImport>,
): Refusal | undefined {
  const adopted = adoptPartysSystem(table, rows)
  const places = new Map<string, string>()
  const arrivals: Arrival[] = []
  for (const { place, sheet: given } of rows) {
    const key = nameKey(given.name ?? '')
    const earlier = places.get(key)
    const arrival = earlier
      ? refuse('nameTwice', `${given.name ?? ''} is already in ${earlier}.`, 'name')
      : importSheet(table, given)
    if (isRefusal(arrival)) return located(place, arrival)
    places.set(key, place)
    arrivals.push(arrival)
  }
  const spells = new Set(rows.flatMap((one) => one.sheet.spells ?? []))
  const unknownSpells = [...spells].filter((name) => !findSpell(table.campaign, name))
  table.events.unshift({
    type: 'imported',
    source,
    arrivals,
    unknownSpells,
    notes: [...notes, ...adopted],
    at: table.campaign.clock,
  })
  return undefined
}
