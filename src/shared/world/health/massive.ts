import { DEAD_AT } from '../creatures/body'
import type { DamageKind } from '../creatures/harms'

const MASSIVE = 50

/** Only a reminder: a typed amount may be several blows, and some creatures are immune. A foe has dropped at 0. */
export function massiveWords(blow: {
  amount: number
  hp: number | null
  of?: DamageKind
}): string | undefined {
  const { amount, hp, of } = blow
  const isOver = hp !== null && (hp === 0 || hp <= DEAD_AT)
  if (amount < MASSIVE || of === 'nonlethal' || isOver) return undefined
  return 'massive damage may call for Fortitude 15'
}
