import type { z } from 'zod'
import { characterCommand, type CommandRule, type Fields, type Input, type Rule } from '../campaign/command'
import type { Id } from '../campaign/fields'
import type { Character } from '../campaign/model'
import { refuse, type Refusal } from '../campaign/refusal'
import type { Table } from '../campaign/table'
import { usesMana, type ManaCharacter } from './model'

export const noMana = ({ name }: Character): Refusal => refuse('noMana', `${name} does not use mana.`)

/** A command about one character of the mana system. */
export function manaCommand<Shape extends z.ZodRawShape>(
  shape: Shape,
  rule: Rule<[Table, ManaCharacter, Fields<Shape>]>,
): CommandRule<Input<Shape> & { who: Id }> {
  return characterCommand(shape, (table, character, fields) =>
    usesMana(character) ? (rule(table, character, fields) ?? undefined) : noMana(character),
  )
}
