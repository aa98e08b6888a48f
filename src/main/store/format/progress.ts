import { basename } from 'node:path'

export interface Progress {
  path: string
  /** From 0 to 100, which is told however the upgrade ends. */
  percent: number
  words: string
}

export type ShowProgress = (progress: Progress) => void

/** Fewer rows than this take about a second, and need no telling. */
const MANY_ROWS = 5000

/** Does `work`, which calls `count` for each of `rows`, and tells of each tenth if there are many. */
export function withProgress<T>(
  path: string,
  rows: number,
  show: ShowProgress | undefined,
  work: (count: () => void) => T,
): T {
  if (!show || rows < MANY_ROWS) return work(() => undefined)
  const tell = (percent: number): void =>
    show({ path, percent, words: `Upgrading ${basename(path)}: ${percent}%` })
  const tenth = Math.ceil(rows / 10)
  let done = 0
  tell(0)
  try {
    return work(() => {
      done++
      if (done % tenth === 0 && done < rows) tell((done / tenth) * 10)
    })
  } finally {
    tell(100)
  }
}
