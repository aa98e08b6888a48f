import type { Campaign } from '@shared/engine/campaign'
import type { Act } from '@shared/kernel/phrase'
import type { WaitingProposal } from '@shared/protocol/seats'

/** Whether an act is this proposal changed: the same kind of act, for the same character. */
export function isEditOf(campaign: Campaign, { who, proposal }: WaitingProposal, act: Act): boolean {
  switch (proposal.kind) {
    case 'cast':
      // Each system has its own command for a cast, and its dialog sends no other.
      return 'who' in act && act.who === who
    case 'item':
      return act.type === 'useItem' && campaign.items[act.item]?.holder === who
    case 'activity':
      return act.type === 'chooseActivity' && act.who.includes(who)
    case 'initiative':
      return act.type === 'setInitiative' && act.who.includes(who)
  }
}
