import { count } from '../../base/words'
import { person } from '../../kernel/event'
import { tell, type Table } from '../../kernel/table'
import { statusOf } from '../creatures/body'
import type { Creature } from '../creatures/model'
import type { Fading } from './model'

/** Gives back those of a spell's negative levels that no cure has taken already. */
export function fadeLevels(table: Table, creature: Creature, { levels, saveDue }: Fading): void {
  const { own = [], others = [] } = Object.groupBy(creature.negativeLevels ?? [], (due) =>
    due === saveDue ? 'own' : 'others',
  )
  if (own.length === 0 || statusOf(creature) === 'dead') return
  const left = [...others, ...own.slice(levels)]
  if (left.length > 0) creature.negativeLevels = left
  else delete creature.negativeLevels
  const also = [count(Math.min(levels, own.length), 'negative level')]
  tell(table, { type: 'restored', who: person(creature), amount: 0, also })
}
