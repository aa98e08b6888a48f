import type { Id } from '../../base/fields'
import { person } from '../../kernel/event'
import { tell, type Table } from '../../kernel/table'
import { statusOf } from '../creatures/body'
import { inOrder } from '../creatures/roster'
import { restoreCon, stabilise } from '../health/harm'
import type { Spell } from '../spells/model'

const CURES = ['Restoration', 'Restoration, Greater', 'Limited Wish', 'Wish', 'Miracle']
/** Their dice are the players' to roll, but any healing stops the bleeding. */
const HEALING = /^(Cure \w+ Wounds|Heal)(, Mass)?$/
const TOO_WEAK = 'Restoration, Lesser'

export const LESSER_RESTORATION_FAILS =
  'Lesser Restoration cannot cure Con damage from channeling: only Restoration, Greater Restoration, Limited Wish, Wish, Miracle or time can.'

export const isTooWeakToCure = (spell: Spell): boolean => spell.name === TOO_WEAK

/** What a spell that worked does for its targets. */
export function cureWith(table: Table, spell: Spell, targets: Id[]): void {
  const living = inOrder(table.campaign.characters, targets).filter((one) => statusOf(one) !== 'dead')
  for (const target of living) {
    if (HEALING.test(spell.name) && target.wounds > 0) {
      stabilise(table, target)
      tell(table, { type: 'healingOwed', who: person(target) })
    }
    if (target.conDamage === 0) continue
    if (CURES.includes(spell.name)) restoreCon(table, target)
    if (isTooWeakToCure(spell)) tell(table, { type: 'notCured', who: person(target) })
  }
}
