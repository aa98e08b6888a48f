import type { Character } from '../../engine/campaign'
import type { Sheet, SheetField } from '../../engine/sheets/sheet'

export const statedFields = (from: Sheet): SheetField[] =>
  (Object.keys(from) as SheetField[]).filter((field) => from[field] !== undefined)

/** The named fields that a sheet does give, ready to assign over the old values. */
export function given<Field extends SheetField>(from: Sheet, ...fields: Field[]): Pick<Sheet, Field> {
  const entries = fields.flatMap((field) =>
    from[field] === undefined ? [] : [[field, from[field]] as const],
  )
  return Object.fromEntries(entries) as Pick<Sheet, Field>
}

export const classWords = ({ classes }: Character): string =>
  classes.map((one) => `${one.name} ${one.level}`).join(' / ')
