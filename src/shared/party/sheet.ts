import { z } from 'zod'
import { listOf, name, whole } from '../campaign/fields'
import { character, classLevel, systemId, type Character } from '../campaign/model'
import { fudgeSheetFields } from '../fudge/model'
import { manaSheetFields } from '../mana/sheet-fields'

/** What a GM can say about a character, in a form or in a row of a file. Anything may be left out. */
export const sheet = character
  .pick({
    name: true,
    player: true,
    inParty: true,
    int: true,
    wis: true,
    cha: true,
    con: true,
    fortitude: true,
    initiative: true,
    conDamage: true,
    activity: true,
  })
  .extend({
    system: z.enum([...systemId.options, 'none']),
    classes: z.array(classLevel.partial({ level: true })).max(40, 'A character has at most 40 classes.'),
    /** The level of a lone class. */
    level: classLevel.shape.level,
    hp: whole('HP', -1_000_000, 100_000),
    maxHp: character.shape.maxHp.unwrap(),
    spells: listOf(name),
    ...manaSheetFields,
    ...fudgeSheetFields,
  })
  .partial()
export type Sheet = z.output<typeof sheet>
export type SheetField = keyof Sheet

export const statedFields = (from: Sheet): SheetField[] =>
  (Object.keys(from) as SheetField[]).filter((field) => from[field] !== undefined)

/** The named fields that a sheet does give, ready to assign over the old values. */
export function given<Field extends SheetField>(from: Sheet, ...fields: Field[]): Pick<Sheet, Field> {
  const entries = fields.flatMap((field) =>
    from[field] === undefined ? [] : [[field, from[field]] as const],
  )
  return Object.fromEntries(entries) as Pick<Sheet, Field>
}

/** Every character has these, but they mean nothing outside a d20 game. */
export const NO_D20_FIELDS: Sheet = {
  wis: undefined,
  cha: undefined,
  con: undefined,
  fortitude: undefined,
  conDamage: undefined,
}

export const classWords = ({ classes }: Character): string =>
  classes.map((one) => `${one.name} ${one.level}`).join(' / ')
