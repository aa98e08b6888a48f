import { makeDiceSum, parseDiceSum, rollSum, type Amount } from '../base/dice-sum'
import type { Table } from './table'

/** The number that an amount comes to, never below 0. Within one act, everyone gets the same roll for one purpose. */
export function settleAmount(
  table: Table,
  purpose: string,
  amount: Amount,
): { value: number; notes: string[] } {
  const sum = typeof amount === 'string' ? parseDiceSum(amount) : undefined
  if (!sum) return { value: Number(amount), notes: [] }
  const value = Math.max(0, rollSum(sum, table.draws.sharedDiceFor(purpose)))
  return { value, notes: [`${makeDiceSum(sum)} rolled ${value}`] }
}
