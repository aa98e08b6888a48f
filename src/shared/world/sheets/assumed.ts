import type { Character } from '../../engine/campaign'
import type { Sheet, SheetField } from '../../engine/sheets/sheet'
import type { Table } from '../../kernel/table'
import { columnsOf } from './columns'
import { given, statedFields } from './sheet'

export const isAssumed = ({ assumed = [] }: Character, field: SheetField): boolean => assumed.includes(field)

function keepAssumed(character: Character, fields: NonNullable<Character['assumed']>): void {
  if (fields.length > 0) character.assumed = fields
  else delete character.assumed
}

/** Marks what a new character took from the `usual` sheet. */
export function markAssumed({ systems }: Table, character: Character, usual: Sheet, stated: Sheet): void {
  const untold = columnsOf(systems).filter(
    ({ field, maximumOf = field }) => (stated[field] ?? stated[maximumOf]) === undefined,
  )
  const assumed = untold.filter(({ field, assumable }) => assumable && usual[field] !== undefined)
  keepAssumed(
    character,
    assumed.map(({ field }) => field),
  )
}

export function withdrawOffer(character: Character, field: SheetField): void {
  if (!character.offered) return
  delete character.offered[field]
  if (Object.keys(character.offered).length === 0) delete character.offered
}

/** Offers add up, so an edit and its reversal leave none. */
export function offer(character: Character, field: SheetField, change: number): void {
  const sum = (character.offered?.[field] ?? 0) + change
  if (sum === 0) withdrawOffer(character, field)
  else character.offered = { ...character.offered, [field]: sum }
}

/** The GM has given these figures, so they are neither assumed nor out of date. */
export function typeOver(character: Character, fields: readonly SheetField[]): void {
  const { assumed = [] } = character
  const left = assumed.filter((field) => !fields.some((typed) => typed === field))
  if (left.length < assumed.length) keepAssumed(character, left)
  for (const field of fields) withdrawOffer(character, field)
}

/**
 * What is usual for a character has moved. Gives the assumed figures, which follow, and offers the same
 * change for the typed totals. The fields in `settled` are left out of both.
 */
export function follow(
  { systems }: Table,
  character: Character,
  usual: { before: Sheet; after: Sheet },
  settled: readonly SheetField[],
): Sheet {
  const open = statedFields(usual.after).filter((field) => !settled.includes(field))
  for (const { field } of columnsOf(systems).filter(({ total }) => total)) {
    const before = usual.before[field]
    const after = usual.after[field]
    const isTyped = open.includes(field) && !isAssumed(character, field)
    if (isTyped && typeof before === 'number' && typeof after === 'number')
      offer(character, field, after - before)
  }
  return given(usual.after, ...open.filter((field) => isAssumed(character, field)))
}
