/** A header of two rows: units under the names, or "Current" and "Max" under one "HP". */
import { columnFor } from '@shared/engine/sheets/columns'

const isFigure = (cell: string): boolean => /^[+−–-]?\d/.test(cell)

/** It has no name and no figure, but has words where figures belong. */
export function isLowerTier(upper: string[], lower: string[]): boolean {
  const columns = upper.map(columnFor)
  const name = columns.findIndex((column) => column?.field === 'name')
  if (name < 0 || lower[name] || lower.some(isFigure)) return false
  return lower.some((cell, at) => /\p{L}/u.test(cell) && !columns[at]?.isText)
}

/** One header for each column. A blank in the upper row belongs to the header on its left. */
export function joinedTiers(upper: string[], lower: string[]): string[] {
  let group = ''
  return Array.from({ length: Math.max(upper.length, lower.length) }, (_, at) => {
    const [own = '', below = ''] = [upper[at], lower[at]]
    group = own || group
    if (!below) return own
    const both = `${group} ${below}`.trim()
    if (columnFor(both)) return both
    if (columnFor(own)) return own
    // "Wis" under "Abilities" is the score, but under "Spot" alone it is not.
    const isInGroup = !own || (!upper[at + 1] && Boolean(lower[at + 1]))
    return isInGroup && columnFor(below) ? below : both
  })
}
