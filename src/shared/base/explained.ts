import { figure, signed, term } from './words'

/** One that is `struck` is listed, but does not count. */
export type Part = [value: number, label: string, struck?: boolean]

/** A number that can say where it came from. */
export interface Explained {
  value: number
  parts: Part[]
  /** The ruling, setting or bound that shaped it. */
  note?: string
}

export const total = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0)

export function sumOf(parts: Part[], note?: string): Explained {
  return { value: total(parts.map(([value, , struck]) => (struck ? 0 : value))), parts, note }
}

export function atLeast(floor: number, sum: Explained): Explained {
  return sum.value >= floor ? sum : { ...sum, value: floor, note: `Never below ${floor}.` }
}

/** "53 = 6 Wis + 25 dice + 22 domain" */
export function explain({ value, parts, note }: Explained): string {
  const counted = parts.filter(([amount, , struck], index) => !struck && (amount !== 0 || index === 0))
  const terms = counted
    .map(([amount, label], index) => `${index === 0 ? figure(amount) : term(amount)} ${label}`)
    .join(' ')
  const isSum = counted.filter(([amount]) => amount !== 0).length > 1 || parts[0]?.[0] !== value
  const sum = isSum ? `${figure(value)} = ${terms}` : terms
  const notes = [struckNote(parts), note].filter(Boolean).join(' ')
  return notes ? `${sum}. ${notes}` : sum
}

function struckNote(parts: readonly Part[]): string | undefined {
  const struck = parts.flatMap(([amount, label, isStruck]) => (isStruck ? `${signed(amount)} ${label}` : []))
  return struck.length > 0 ? `Not counted: ${struck.join('; ')}.` : undefined
}
