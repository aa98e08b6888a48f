/** A command put back into the words that give it. `features/retyping` checks that they do. */

import type { Length } from '../base/duration'
import type { Id } from '../base/fields'
import { DAY, HOUR, MINUTE, ROUND } from '../base/units'
import type { Campaign } from '../engine/campaign'
import type { CommandOf, CommandType } from '../engine/commands'

/** The parts of a line, in order. Blank ones are left out. */
export type Words = string | number | false | null | undefined | readonly Words[]

export type Wordings = {
  [Type in CommandType]?: (command: CommandOf<Type>, campaign: Campaign) => Words
}

export function joined(words: Words): string {
  if (typeof words === 'string' || typeof words === 'number') return String(words)
  return words ? words.map(joined).filter(Boolean).join(' ') : ''
}

/** Nothing, if there is nothing to follow the keyword. */
export const clause = (keyword: string, value: Words): Words => joined(value) && [keyword, value]

export const listed = (parts: readonly Words[] = []): string => parts.map(joined).join(', ')

export const namesOf = ({ characters, foes }: Campaign, who: Id | readonly Id[] = []): string =>
  listed([who].flat().map((id) => (characters[id] ?? foes[id])?.name))

export const itemName = ({ items }: Campaign, item: Id): Words => items[item]?.name

export const holderName = (campaign: Campaign, holder: Id | null | undefined): string =>
  holder ? namesOf(campaign, holder) : 'stash'

/** A real d20: its face, or the total that was called. */
export const dieWords = ({ roll, total }: { roll?: number; total?: number }): Words => [
  clause('roll', roll),
  clause('total', total),
]

/** A new figure, or with its sign a change to the old one. */
export const changeWords = (amount: number | string, relative?: boolean): Words =>
  relative && !/^[+−-]/.test(String(amount)) ? `+${amount}` : amount

/** "1h30m" */
export function clockLength(length: Length): string {
  if (typeof length === 'string') return length
  const parts = {
    d: Math.floor(length / DAY),
    h: Math.floor((length % DAY) / HOUR),
    m: Math.floor((length % HOUR) / MINUTE),
    s: length % MINUTE,
  }
  const typed = Object.entries(parts).flatMap(([unit, amount]) => (amount > 0 ? `${amount}${unit}` : []))
  return typed.join('') || '0'
}

/** The same, or "3r" for a few whole rounds. */
export function lengthWords(length: Length | null | undefined): Words {
  if (length === null || length === undefined) return undefined
  const inRounds = typeof length === 'number' && length % ROUND === 0 && length % MINUTE !== 0
  return inRounds && length < HOUR ? `${length / ROUND}r` : clockLength(length)
}
