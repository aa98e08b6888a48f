import { systemCommands } from '../campaign/command'
import type { Character } from '../campaign/model'
import { refuse, type Refusal } from '../campaign/refusal'
import { usesMana } from './model'

export const noMana = ({ name }: Character): Refusal => refuse('noMana', `${name} does not use mana.`)

/** A command about one character of the mana system. */
export const manaCommand = systemCommands(usesMana, noMana)
