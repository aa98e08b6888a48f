import type { Id } from '../campaign/fields'
import { inOrder } from '../campaign/model'
import { tell, type Table } from '../campaign/table'
import { statusOf } from '../health/body'
import { restoreCon } from '../health/harm'
import { person } from '../log/person'
import type { Spell } from '../spells/model'

const CURES = ['Restoration', 'Restoration, Greater', 'Limited Wish', 'Wish', 'Miracle']
const TOO_WEAK = 'Restoration, Lesser'

export const LESSER_RESTORATION_FAILS =
  'Lesser Restoration cannot cure Con damage from channeling: only Restoration, Greater Restoration, Limited Wish, Wish, Miracle or time can.'

export const isTooWeakToCure = (spell: Spell): boolean => spell.name === TOO_WEAK

/** What a spell that worked does for its targets' Con damage. */
export function cureWith(table: Table, spell: Spell, targets: Id[]): void {
  const hurt = inOrder(table.campaign.characters, targets).filter(
    (target) => target.conDamage > 0 && statusOf(target) !== 'dead',
  )
  for (const target of hurt) {
    if (CURES.includes(spell.name)) restoreCon(table, target)
    if (isTooWeakToCure(spell)) tell(table, { type: 'notCured', who: person(target) })
  }
}
