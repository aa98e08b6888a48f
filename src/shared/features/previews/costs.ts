import { total } from '../../base/explained'
import { count } from '../../base/words'
import type { Cost } from '../../world/activity/model'

const WORDS: Record<keyof Cost, (amount: number) => string> = {
  gp: (gp) => `${gp} gp`,
  pages: (pages) => count(pages, 'page'),
  mana: (mana) => `${mana} mana`,
  d: (pence) => `${pence}d`,
}
const KINDS = Object.keys(WORDS) as (keyof Cost)[]

const costBy = (amountOf: (kind: keyof Cost) => number): Cost =>
  Object.fromEntries(KINDS.flatMap((kind) => (amountOf(kind) > 0 ? [[kind, amountOf(kind)]] : [])))

export const costInAll = (costs: Cost[]): Cost =>
  costBy((kind) => total(costs.map((cost) => cost[kind] ?? 0)))

export const costLess = (whole: Cost, left: Cost): Cost =>
  costBy((kind) => (whole[kind] ?? 0) - (left[kind] ?? 0))

/** "600 gp, 6 pages", or nothing. */
export const costWords = (cost: Cost): string =>
  KINDS.flatMap((kind) => (cost[kind] ? [WORDS[kind](cost[kind])] : [])).join(', ')
