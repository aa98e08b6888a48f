import type { Named } from './names'

const AND = new Intl.ListFormat('en-GB', { type: 'conjunction' })
const OR = new Intl.ListFormat('en-GB', { type: 'disjunction' })

export const allOf = (items: readonly string[]): string => AND.format(items)
export const oneOf = (items: readonly string[]): string => OR.format(items)

export const figure = (value: number): string => String(value).replace('-', '−')
export const signed = (value: number): string => (value < 0 ? figure(value) : `+${value}`)
/** A term of a sum, as in "4 + 11" or "4 − 1". */
export const term = (value: number): string => `${value < 0 ? '−' : '+'} ${Math.abs(value)}`

export const count = (amount: number, noun: string): string => `${amount} ${amount === 1 ? noun : `${noun}s`}`

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

/** Never rounds a possibility to 0% or 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 1000) / 10
  if (rounded === 0 && chance > 0) return '<0.1%'
  if (rounded === 100 && chance < 1) return '>99.9%'
  return `${rounded}%`
}

/** A list of more than `most` is cut to `kept`, and ends in "12 more". */
export const cutShort = (items: readonly string[], most: number, kept = most - 1): readonly string[] =>
  items.length > most ? [...items.slice(0, kept), `${items.length - kept} more`] : items

/** Like `allOf`, but a long list ends in "and 12 more". */
export function someOf(people: readonly Named[]): string {
  const names = people.map(({ name }) => name)
  return allOf(cutShort(names, 6, 4))
}

/** " on Ilsa and Oak", or nothing. */
export const upon = (people: readonly Named[]): string => (people.length > 0 ? ` on ${someOf(people)}` : '')

/** The figures behind a sentence of the log; undefined if there are none. */
export const details = (...parts: (string | false | null | undefined)[]): string | undefined =>
  parts.filter(Boolean).join(' · ') || undefined
