import { produce } from 'immer'
import type { Id } from '../../base/fields'
import { perPart } from '../../base/plain'
import type { Campaign } from '../../engine/campaign'
import { SYSTEMS } from '../../engine/systems'
import { Draws } from '../../kernel/draws'
import { openTable } from '../../kernel/table'
import type { Creature } from '../../world/creatures/model'
import { canAct, passTurn } from '../../world/fights/turns'
import { isHiddenTurn, isSeen } from '../../world/initiative/sight'

/** Nobody bleeds on this die, so looking ahead shows no harm that has not been rolled. */
const kindDie = (): number => 1

/**
 * The campaign as it would stand with no hidden turn in it. On one, the turn seems to stay where it was; or, if the
 * players have already seen play move on (a new round, an effect's end), to have reached the next turn in sight.
 */
function withoutHiddenTurns(campaign: Campaign): Campaign {
  const { fight } = campaign
  if (!isHiddenTurn(fight)) return campaign
  const { marked = null } = fight
  if (isSeen(fight, marked)) return { ...campaign, fight: { ...fight, active: marked } }
  if (!fight.order.some((who) => isSeen(fight, who) && canAct(campaign, who))) return campaign
  return produce(campaign, (draft) => {
    const table = openTable(campaign, draft, SYSTEMS, new Draws(kindDie))
    passTurn(table, () => !isHiddenTurn(draft.fight))
  })
}

/** A hidden curse must not show in the figures that it changes. */
function withoutHiddenInfluences<C extends Creature>({ effects }: Campaign, creature: C): C {
  const hidesTemporary = effects[creature.temporary?.from ?? '']?.hidden === true
  if (!hidesTemporary && !creature.influences?.some(({ hidden }) => hidden)) return creature
  const influences = creature.influences?.filter(({ hidden }) => !hidden)
  return { ...creature, influences, temporary: hidesTemporary ? undefined : creature.temporary }
}

/** The campaign as the players may know it. Their screen and every seat start from this. */
export const asPlayersKnowIt = perPart((whole: Campaign): Campaign => {
  const campaign = withoutHiddenTurns(whole)
  const seen = <C extends Creature>(all: Record<Id, C>): Record<Id, C> =>
    Object.fromEntries(Object.entries(all).map(([id, one]) => [id, withoutHiddenInfluences(campaign, one)]))
  return { ...campaign, characters: seen(campaign.characters), foes: seen(campaign.foes) }
})
