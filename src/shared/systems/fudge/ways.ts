import type { Campaign } from '../../engine/campaign'
import type { Spell } from '../../world/spells/model'
import { artName, artOf } from './arts'
import type { Mage, Way } from './model'
import { scribed } from './study'

export const WAY_NAMES: Record<Way, string> = {
  memory: 'from memory',
  art: 'from an art',
  ritualBook: 'as a ritual from a book',
  ritualArt: 'as a ritual from an art',
}

export const isRitual = (way: Way): boolean => way === 'ritualBook' || way === 'ritualArt'

export const usesArt = (way: Way): boolean => way === 'art' || way === 'ritualArt'

/** Why each way is closed to this mage, for this spell; undefined where it is open. A cast by level has no spell. */
export function closedWays(
  campaign: Campaign,
  mage: Mage,
  spell: Spell | null,
): Record<Way, string | undefined> {
  const rules = campaign.rules.fudge
  const { name, magic } = mage
  const entry = spell && scribed(campaign, mage, spell.name)
  const unwritten = spell && !entry ? `${spell.name} is not in ${name}’s book.` : undefined
  const lapsed = entry?.study === 'lapsed' ? `${name}’s study of ${entry.name} has lapsed.` : undefined
  const art = spell && artOf(rules, spell)
  const attuned = art === null ? magic.arts.length > 0 : magic.arts.includes(art)
  const unattuned = attuned
    ? undefined
    : `${name} is not attuned to ${art === null ? 'any art' : `the ${artName(rules, art)}`}.`
  return {
    memory: magic.aspects.includes('book') ? (unwritten ?? lapsed) : `${name} lacks the book aspect.`,
    art: magic.aspects.includes('spontaneous') ? unattuned : `${name} lacks the spontaneous aspect.`,
    ritualBook: unwritten,
    ritualArt:
      magic.aspects.length > 0
        ? unattuned
        : `With neither aspect, ${name} can work only rituals from a book.`,
  }
}
