import { refuse, type Refusal } from '../../base/refusal'
import type { Character } from '../../engine/campaign'
import { systemCommands } from '../../kernel/command'
import { usesMana } from './model'

export const noMana = ({ name }: Character): Refusal => refuse('noMana', `${name} does not use mana.`)

/** A command about one character of the mana system. */
export const manaCommand = systemCommands(usesMana, noMana)
