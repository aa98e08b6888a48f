/** How an entry that was taken out of Redo is tied to the others. */
export interface LostRow {
  id: number
  corrects: number | null
  partOf: number | null
}

/**
 * Goes through lost entries as Redo would have. Gives the acts that would stand at the end, and the
 * corrections that reach back into other play, and so cannot follow the present.
 */
export function asRedone(rows: readonly LostRow[]): { acts: number[]; corrections: number[] } {
  const parts = Map.groupBy(rows, ({ partOf }) => partOf)
  const partsOf = (correction: number): number[] => parts.get(correction)?.map(({ id }) => id) ?? []
  let acts: number[] = []
  const corrections: number[] = []
  for (const { id, corrects } of rows.filter(({ partOf }) => partOf === null)) {
    const isReplay = corrects === id
    if (corrects === null) acts.push(id)
    else if (isReplay || acts.includes(corrects))
      acts = [...acts.filter((act) => act < corrects), ...partsOf(id)]
    else corrections.push(id)
  }
  return { acts, corrections }
}
