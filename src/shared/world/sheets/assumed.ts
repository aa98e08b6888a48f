import type { Character } from '../../engine/campaign'
import type { Sheet, SheetField } from '../../engine/sheets/sheet'
import { ASSUMABLE, TOTALS, type Total } from './model'
import { given, statedFields } from './sheet'

export const isAssumed = ({ assumed = [] }: Character, field: SheetField): boolean =>
  assumed.some((one) => one === field)

function keepAssumed(character: Character, fields: NonNullable<Character['assumed']>): void {
  if (fields.length > 0) character.assumed = fields
  else delete character.assumed
}

/** Marks what a new character took from the `usual` sheet. */
export function markAssumed(character: Character, usual: Sheet, stated: Sheet): void {
  // A running figure that comes alone stands for its maximum too.
  const told = { maxHp: stated.hp, maxEndurance: stated.endurance, ...stated }
  keepAssumed(
    character,
    ASSUMABLE.filter((field) => usual[field] !== undefined && told[field] === undefined),
  )
}

export function withdrawOffer(character: Character, field: Total): void {
  if (!character.offered) return
  delete character.offered[field]
  if (Object.keys(character.offered).length === 0) delete character.offered
}

/** Offers add up, so an edit and its reversal leave none. */
export function offer(character: Character, field: Total, change: number): void {
  const sum = (character.offered?.[field] ?? 0) + change
  if (sum === 0) withdrawOffer(character, field)
  else character.offered = { ...character.offered, [field]: sum }
}

/** The GM has given these figures, so they are neither assumed nor out of date. */
export function typeOver(character: Character, fields: readonly SheetField[]): void {
  const { assumed = [] } = character
  const left = assumed.filter((field) => !fields.includes(field))
  if (left.length < assumed.length) keepAssumed(character, left)
  for (const field of TOTALS) if (fields.includes(field)) withdrawOffer(character, field)
}

/**
 * What is usual for a character has moved. Gives the assumed figures, which follow, and offers the same
 * change for the typed totals. The fields in `settled` are left out of both.
 */
export function follow(
  character: Character,
  usual: { before: Sheet; after: Sheet },
  settled: readonly SheetField[],
): Sheet {
  const open = statedFields(usual.after).filter((field) => !settled.includes(field))
  for (const field of TOTALS) {
    const [before, after] = [usual.before[field], usual.after[field]]
    const isTyped = open.includes(field) && !isAssumed(character, field)
    if (isTyped && typeof before === 'number' && typeof after === 'number')
      offer(character, field, after - before)
  }
  return given(usual.after, ...open.filter((field) => isAssumed(character, field)))
}
