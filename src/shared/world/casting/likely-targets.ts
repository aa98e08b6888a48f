import type { Campaign } from '../../engine/campaign'
import { statusOf } from '../creatures/body'
import { areFriends, isCharacter, sideOf, type Creature } from '../creatures/model'
import { allCreatures } from '../creatures/people'
import { stanceOf } from '../spells/facts'
import type { Spell } from '../spells/model'

/** Everyone: first the side that it is meant for, and fallen foes last. What is no spell is taken to be hostile. */
export function likelyTargets(campaign: Campaign, by?: Creature, spell?: Spell): Creature[] {
  const helps = spell !== undefined && ['helpful', 'allies'].includes(stanceOf(spell))
  function rank(one: Creature): number {
    if (!isCharacter(one) && statusOf(one) !== 'ok') return 2
    const isFriend = by ? areFriends(one, by) : sideOf(one) !== 'foe'
    return isFriend === helps ? 0 : 1
  }
  return allCreatures(campaign).toSorted((a, b) => rank(a) - rank(b))
}
