/** The ways to edit a sheet. Changes are worked out here, so that two quick edits never undo each other. */
import { dequal } from 'dequal'
import { z } from 'zod'
import { name, whole } from '../../base/fields'
import { sameName } from '../../base/names'
import { isRefusal, refuse, validate, type Refusal } from '../../base/refusal'
import { characterCommand } from '../../kernel/command'
import { person } from '../../kernel/event'
import { tell, tellFirst, type Table } from '../../kernel/table'
import { knownFigures } from '../../world/creatures/model'
import { isAssumed } from '../../world/sheets/assumed'
import { changesBetween, type SheetChange } from '../../world/sheets/columns'
import { readSheet, unusedFields } from '../../world/sheets/read-sheet'
import { given } from '../../world/sheets/sheet'
import { understand } from '../../world/sheets/understand'
import { writeSheet } from '../../world/sheets/write-sheet'
import type { Character } from '../campaign'
import { columnOf, COLUMNS, headerOf } from './columns'
import { sheet, type Sheet, type SheetField } from './sheet'

/** The fields that hold a list of names. */
export type ListField = {
  [Field in SheetField]-?: NonNullable<Sheet[Field]> extends string[] ? Field : never
}[SheetField]

const LISTS = COLUMNS.flatMap(({ field, isList }) => (isList ? [field as ListField] : []))

function moved(present: Sheet, field: SheetField, by: number, least = -Infinity): unknown {
  const value = present[field]
  return typeof value === 'number' ? Math.max(least, value + by) : columnOf(field)?.moved?.(present, by)
}

function offeredFigures(present: Sheet, { offered = {} }: Character): Sheet {
  const figures = COLUMNS.flatMap(({ field, total }): [SheetField, unknown][] => {
    const by = offered[field]
    return by === undefined ? [] : [[field, moved(present, field, by, total?.least)]]
  })
  return Object.fromEntries(figures)
}

/** What taking the offer would change on the `present` sheet. */
export const offeredChanges = (present: Sheet, character: Character): SheetChange[] =>
  changesBetween(COLUMNS, present, { ...present, ...offeredFigures(present, character) })

/** Typing an assumed figure just as it stands is an edit too: it stops following. */
const confirmations = (character: Character, before: Sheet, stated: Sheet): SheetChange[] =>
  COLUMNS.filter(({ field, make }) => isAssumed(character, field) && make(stated) !== '')
    .filter(({ make }) => make(stated) === make(before))
    .map(({ header, make }) => ({ header, from: 'assumed', to: make(stated) }))

const sheetOf = ({ campaign, systems }: Table, character: Character): Sheet =>
  readSheet(campaign, systems, character)

const lacks = (character: Character, header: string): Refusal =>
  refuse('unused', `${character.name}’s sheet has no ${header}.`)

function edit(
  table: Table,
  character: Character,
  figures: unknown,
  leftOut: string[] = [],
): Refusal | undefined {
  const written = validate(sheet, figures)
  if (isRefusal(written)) return written
  const { sheet: stated, notes: readings } = understand(table.campaign, table.systems, written, character)
  const notes = [...leftOut, ...readings]
  const before = sheetOf(table, character)
  const standing = offeredChanges(before, character)
  const confirmed = confirmations(character, before, stated)
  const halt = writeSheet(table, character, stated)
  if (halt) return halt
  const [unused] = unusedFields(table.campaign, table.systems, character, stated)
  if (unused) return lacks(character, unused)
  const after = sheetOf(table, character)
  const changes = [...changesBetween(COLUMNS, before, after), ...confirmed]
  if (changes.length === 0 && leftOut.length === 0) return undefined
  const offered = offeredChanges(after, character).filter((one) => !standing.some((old) => dequal(old, one)))
  tellFirst(table, {
    type: 'edited',
    who: person(character),
    changes,
    ...(offered.length > 0 && { offered }),
    ...(notes.length > 0 && { notes }),
  })
  return undefined
}

export const editCommands = {
  /** `notes` tell what was typed and is not in the `sheet`. */
  editCharacter: characterCommand(
    { sheet, notes: z.array(z.string()).optional() },
    (table, character, fields) => edit(table, character, fields.sheet, fields.notes),
  ),

  /** Makes a figure unknown again. */
  forgetFigure: characterCommand({ field: knownFigures.keyof() }, (table, character, { field }) => {
    const before = sheetOf(table, character)
    delete character[field]
    const changes = changesBetween(COLUMNS, before, sheetOf(table, character))
    if (changes.length > 0) tell(table, { type: 'edited', who: person(character), changes })
  }),

  changeFigure: characterCommand(
    { field: sheet.keyof(), by: whole('A change', -1_000_000_000, 1_000_000_000) },
    (table, character, { field, by }) => {
      const value = moved(sheetOf(table, character), field, by)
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
      // The other lists are restated, or what is left of this one might imply a change to them.
      return edit(table, character, { ...given(present, ...LISTS), [field]: left })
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
