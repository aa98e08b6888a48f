const AND = new Intl.ListFormat('en-GB', { type: 'conjunction' })
const OR = new Intl.ListFormat('en-GB', { type: 'disjunction' })

export const allOf = (items: readonly string[]): string => AND.format(items)
export const oneOf = (items: readonly string[]): string => OR.format(items)

export const figure = (value: number): string => String(value).replace('-', '−')
export const signed = (value: number): string => (value < 0 ? figure(value) : `+${value}`)
/** A term of a sum, as in "4 + 11" or "4 − 1". */
export const term = (value: number): string => `${value < 0 ? '−' : '+'} ${Math.abs(value)}`

export const count = (amount: number, noun: string, plural = `${noun}s`): string =>
  `${amount} ${amount === 1 ? noun : plural}`

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1)

/** Never rounds a possibility to 0% or 100%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 1000) / 10
  if (rounded === 0 && chance > 0) return '<0.1%'
  if (rounded === 100 && chance < 1) return '>99.9%'
  return `${rounded}%`
}

const MOST_NAMED = 6

/** Like `allOf`, but a long list ends in "and 12 more". */
export function someOf(people: readonly { name: string }[]): string {
  const names = people.map(({ name }) => name)
  return allOf(
    names.length > MOST_NAMED
      ? [...names.slice(0, MOST_NAMED - 2), `${names.length - MOST_NAMED + 2} more`]
      : names,
  )
}
