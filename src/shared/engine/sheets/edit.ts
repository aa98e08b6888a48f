/** The ways to edit a sheet. Changes are worked out here, so that two quick edits never undo each other. */
import { z } from 'zod'
import { name, whole } from '../../base/fields'
import { sameName } from '../../base/names'
import { isRefusal, refuse, validate, type Refusal } from '../../base/refusal'
import { characterCommand } from '../../kernel/command'
import { person } from '../../kernel/event'
import { tellFirst, type Table } from '../../kernel/table'
import { isAssumed } from '../../world/sheets/assumed'
import { TOTALS } from '../../world/sheets/model'
import { readSheet, unusedFields, writeSheet } from '../../world/sheets/write-sheet'
import type { Character } from '../campaign'
import { changesBetween, COLUMNS, headerOf, type SheetChange } from './columns'
import { sheet, type Sheet, type SheetField } from './sheet'

const LISTS = ['feats', 'domains', 'spells', 'arts', 'aspects'] as const
export type ListField = (typeof LISTS)[number]

const LEAST: Partial<Record<SheetField, number>> = { maxHp: 1, maxMana: 0, ranks: 0 }

/** A figure moved by so much. Ranks that are listed by skill all move. */
function moved(value: Sheet[SheetField], by: number, least = -Infinity): Sheet['ranks'] {
  if (typeof value === 'number') return Math.max(least, value + by)
  const bySkill = sheet.shape.ranks.safeParse(value).data
  if (!Array.isArray(bySkill)) return undefined
  return bySkill.map(({ skill, ranks }) => ({ skill, ranks: Math.max(least, ranks + by) }))
}

function offeredFigures(present: Sheet, { offered = {} }: Character): Sheet {
  const fields = TOTALS.filter((field) => field in offered)
  return Object.fromEntries(
    fields.map((field) => [field, moved(present[field], offered[field] ?? 0, LEAST[field])]),
  )
}

/** What taking the offer would change on the `present` sheet. */
export const offeredChanges = (present: Sheet, character: Character): SheetChange[] =>
  changesBetween(present, { ...present, ...offeredFigures(present, character) })

/** Typing an assumed figure just as it stands is an edit too: it stops following. */
const confirmations = (character: Character, before: Sheet, stated: Sheet): SheetChange[] =>
  COLUMNS.filter(({ field, make }) => isAssumed(character, field) && make(stated) !== '')
    .filter(({ make }) => make(stated) === make(before))
    .map(({ header, make }) => ({ header, from: 'assumed', to: make(stated) }))

const sheetOf = ({ campaign, systems }: Table, character: Character): Sheet =>
  readSheet(campaign, systems, character)

const lacks = (character: Character, header: string): Refusal =>
  refuse('unused', `${character.name}’s sheet has no ${header}.`)

function edit(table: Table, character: Character, figures: unknown): Refusal | undefined {
  const stated = validate(sheet, figures)
  if (isRefusal(stated)) return stated
  const before = sheetOf(table, character)
  const confirmed = confirmations(character, before, stated)
  const halt = writeSheet(table, character, stated)
  if (halt) return halt
  const [unused] = unusedFields(table.campaign, table.systems, character, stated)
  if (unused) return lacks(character, unused)
  const after = sheetOf(table, character)
  const changes = [...changesBetween(before, after), ...confirmed]
  if (changes.length === 0) return undefined
  const offered = offeredChanges(after, character)
  tellFirst(table, {
    type: 'edited',
    who: person(character),
    changes,
    ...(offered.length > 0 && { offered }),
  })
  return undefined
}

export const editCommands = {
  editCharacter: characterCommand({ sheet }, (table, character, fields) =>
    edit(table, character, fields.sheet),
  ),

  changeFigure: characterCommand(
    { field: sheet.keyof(), by: whole('A change', -1_000_000_000, 1_000_000_000) },
    (table, character, { field, by }) => {
      const value = moved(sheetOf(table, character)[field], by)
      if (value === undefined) return lacks(character, headerOf(field) ?? field)
      return edit(table, character, { [field]: value })
    },
  ),

  addToList: characterCommand({ field: z.enum(LISTS), entry: name }, (table, character, { field, entry }) => {
    const held = sheetOf(table, character)[field] ?? []
    return edit(table, character, { [field]: [...new Set([...held, entry])] })
  }),

  removeFromList: characterCommand(
    { field: z.enum(LISTS), entry: name },
    (table, character, { field, entry }) => {
      const present = sheetOf(table, character)
      const left = present[field]?.filter((held) => !sameName(held, entry))
      // Unless the aspects are stated, what is left of a list would imply one.
      return edit(table, character, { aspects: present.aspects, [field]: left })
    },
  ),

  takeOffer: characterCommand({}, (table, character) =>
    edit(table, character, offeredFigures(sheetOf(table, character), character)),
  ),

  declineOffer: characterCommand({}, (table, character) => {
    if (!character.offered) return
    delete character.offered
    tellFirst(table, { type: 'edited', who: person(character), changes: [] })
  }),
}
