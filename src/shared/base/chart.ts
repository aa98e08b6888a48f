export interface Grid {
  head: string[]
  rows: string[][]
}

export type Point = [x: number, y: number]

export interface Series {
  name: string
  points: Point[]
  /** For a draft's line, the place of the line that it would replace. */
  draftOf?: number
}

export interface Chart {
  title: string
  /** What it assumes. */
  note: string
  x: string
  y: string
  /** Whether y runs from 0 to 1. */
  isChance?: boolean
  /** Whether x is the game clock, in days, so that series share no x. */
  overTime?: boolean
  series: Series[]
}

/** Points with no finite value, such as the hours to recover at no mana an hour, are left out. */
export const seriesOf = (name: string, xs: readonly number[], y: (x: number) => number): Series => ({
  name,
  points: xs.map((x): Point => [x, y(x)]).filter(([, value]) => Number.isFinite(value)),
})
