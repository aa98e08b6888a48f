import { z } from 'zod'
import { id, ids, type Id } from '../base/fields'
import { isRefusal, refuse, validate, type Refusal } from '../base/refusal'
import type { Character } from '../engine/campaign'
import type { Halt } from './question'
import type { Table } from './table'

export type Fields<Shape extends z.ZodRawShape> = z.output<z.ZodObject<Shape>>
/** Two signatures, so that a rule which never halts need return nothing. */
export type Rule<Args extends unknown[]> = ((...args: Args) => Halt | undefined) | ((...args: Args) => void)

/** One act of the GM: the fields it takes, and what it does to the table. */
export interface CommandRule<Accepted> {
  /** Never set: it carries the type of the fields to `Command`. */
  accepts?: Accepted
  run: (table: Table, input: unknown) => Halt | undefined
}

export type Input<Shape extends z.ZodRawShape> = keyof Shape extends never
  ? unknown
  : z.input<z.ZodObject<Shape>>

export const GONE = refuse('gone', 'That is not, or no longer, a character or thing in this campaign.')

export function command<Shape extends z.ZodRawShape>(
  shape: Shape,
  rule: Rule<[Table, Fields<Shape>]>,
): CommandRule<Input<Shape>> {
  const schema = z.object(shape)
  return {
    run(table, input) {
      const fields = validate(schema, input)
      return isRefusal(fields) ? fields : (rule(table, fields) ?? undefined)
    },
  }
}

/** A command about the character whose id is in `who`. */
export function characterCommand<Shape extends z.ZodRawShape>(
  shape: Shape,
  rule: Rule<[Table, Character, Fields<Shape>]>,
): CommandRule<Input<Shape> & { who: Id }> {
  const schema = z.object({ ...shape, who: id }) as z.ZodType<Fields<Shape> & { who: Id }>
  return {
    run(table, input) {
      const fields = validate(schema, input)
      if (isRefusal(fields)) return fields
      const character = table.campaign.characters[fields.who]
      return character ? (rule(table, character, fields) ?? undefined) : GONE
    },
  }
}

/** A command done to each id in `who`, as one act. */
export function groupCommand<Shape extends z.ZodRawShape>(
  shape: Shape,
  rule: Rule<[Table, Id, Fields<Shape>]>,
): CommandRule<Input<Shape> & { who: Id[] }> {
  const schema = z.object({ ...shape, who: ids }) as z.ZodType<Fields<Shape> & { who: Id[] }>
  return {
    run(table, input) {
      const fields = validate(schema, input)
      if (isRefusal(fields)) return fields
      for (const who of new Set(fields.who)) {
        const halt = rule(table, who, fields)
        if (halt) return halt
      }
      return undefined
    },
  }
}

/** A group command that only characters can undergo. */
export function partyCommand<Shape extends z.ZodRawShape>(
  shape: Shape,
  rule: Rule<[Table, Character, Fields<Shape>]>,
): CommandRule<Input<Shape> & { who: Id[] }> {
  return groupCommand(shape, (table, who, fields) => {
    const character = table.campaign.characters[who]
    return character ? (rule(table, character, fields) ?? undefined) : GONE
  })
}

type CommandsFor<C> = <Shape extends z.ZodRawShape>(
  shape: Shape,
  rule: Rule<[Table, C, Fields<Shape>]>,
) => CommandRule<Input<Shape> & { who: Id }>

/** Gives a `characterCommand` for the characters of one magic system. */
export function systemCommands<C extends Character>(
  belongs: (character: Character) => character is C,
  otherwise: (character: Character) => Refusal,
): CommandsFor<C> {
  return (shape, rule) =>
    characterCommand(shape, (table, character, fields) =>
      belongs(character) ? (rule(table, character, fields) ?? undefined) : otherwise(character),
    )
}
