import type { Command } from '@shared/engine/commands'
import { useScreen } from '../../state/screen'

interface ProposedCast {
  spell?: string
  die?: string
  /** Undefined if the game has left nothing of it. */
  command?: Command
}

/** What a cast dialog starts from, if the GM is editing a player's proposal. */
export function useProposedCast(): ProposedCast {
  const { editing } = useScreen()
  if (editing?.proposal.kind !== 'cast') return {}
  return { spell: editing.proposal.spell, die: editing.proposal.die, command: editing.command }
}
