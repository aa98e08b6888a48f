import type { Id } from '../../base/fields'
import { tell, type Table } from '../../kernel/table'
import { foeHpLeft, isDown, type Foe } from '../initiative/model'

/** Every change to a foe's health goes through here, so that its fall or rise is always told. */
export function changeFoe(table: Table, id: Id, foe: Foe, change: () => void): void {
  const wasDown = isDown(foe)
  change()
  if (isDown(foe) !== wasDown)
    tell(table, { type: 'combatant', who: { id, name: foe.name }, did: wasDown ? 'is up again' : 'drops' })
}

/** A negative amount heals. */
export function woundFoe(table: Table, id: Id, foe: Foe, amount: number): void {
  const who = { id, name: foe.name }
  const most = foe.maxHp ?? Infinity
  const before = Math.min(most, foe.wounds)
  changeFoe(table, id, foe, () => {
    foe.wounds = Math.min(most, Math.max(0, before + amount))
    if (amount > 0) tell(table, { type: 'damaged', amount, who, hp: foeHpLeft(foe) })
    else {
      delete foe.down
      tell(table, { type: 'healed', amount: before - foe.wounds, who, hp: foeHpLeft(foe) })
    }
  })
}
