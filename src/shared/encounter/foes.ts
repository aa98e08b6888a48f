import type { Id } from '../campaign/fields'
import { tell, type Table } from '../campaign/table'
import { foeHpLeft, isDown, type Foe } from './model'

/** A negative amount heals. */
export function woundFoe(table: Table, id: Id, foe: Foe, amount: number): void {
  const who = { id, name: foe.name }
  const [before, wasDown] = [foe.wounds, isDown(foe)]
  foe.wounds = Math.min(foe.maxHp ?? Infinity, Math.max(0, before + amount))
  const change =
    amount > 0
      ? ({ type: 'damaged', amount } as const)
      : ({ type: 'healed', amount: before - foe.wounds } as const)
  tell(table, { ...change, who, hp: foeHpLeft(foe) })
  if (isDown(foe) && !wasDown) tell(table, { type: 'combatant', who, did: 'drops' })
}
