import type { Id } from '../../base/fields'
import { perPart } from '../../base/plain'
import type { Campaign } from '../../engine/campaign'
import { isSlainFoe } from '../creatures/body'
import { unseat } from '../initiative/order'
import { needsLife, rememberFoes } from './bearers'
import { dropEffectsOn } from './effects'

/** Out of the order, and for a foe out of the campaign. The turn is not handed on. */
export function takeOut(campaign: Campaign, who: Id): void {
  const { fight } = campaign
  const combatant = fight.combatants[who]
  const foe = campaign.foes[who]
  if (foe && isSlainFoe(foe)) dropEffectsOn(campaign, who, needsLife)
  if (foe) rememberFoes(campaign, [who])
  else if (combatant) fight.departed[who] = combatant.cameUp
  unseat(fight, who)
  delete fight.combatants[who]
  delete campaign.foes[who]
}

const summonedAmong = perPart((foes: Campaign['foes']) =>
  Object.values(foes).filter(({ summonedBy }) => summonedBy !== undefined),
)

/** The summoned creatures whose spells have ended. */
export const releasedOf = ({ foes, effects }: Campaign): Id[] =>
  summonedAmong(foes)
    .filter(({ id, summonedBy = '' }) => !effects[summonedBy]?.on.includes(id))
    .map(({ id }) => id)

/** They leave at once, but for one who holds the turn: that has to be handed on, which no advance can do. */
export function releaseSummoned(campaign: Campaign): void {
  for (const who of releasedOf(campaign)) if (who !== campaign.fight.active) takeOut(campaign, who)
}
