import type { Campaign, Character } from '../../engine/campaign'
import type { Sheet } from '../../engine/sheets/sheet'
import type { Understood } from '../../kernel/column'
import { playableOf, type MagicSystems } from '../../kernel/system'
import { claimant } from './create'
import { readSheet } from './read-sheet'

/** What is meant by a sheet as it was written, for a `known` character or a new one. */
export function understand(
  campaign: Campaign,
  systems: MagicSystems,
  written: Sheet,
  known?: Character,
): Understood {
  const had = known ? readSheet(campaign, systems, known) : {}
  const by = (system: Campaign['system']): Understood =>
    systems[system].sheets.understand?.(campaign, written, had) ?? { sheet: written, notes: [] }
  const owner = known?.magic.system ?? written.system ?? claimant(campaign, systems, written)
  if (owner) return by(owner)
  // A sheet that no system claims as it stands may be claimed once it is understood.
  const claimed = playableOf(systems).find(
    (system) => claimant(campaign, systems, by(system).sheet) === system,
  )
  return by(claimed ?? campaign.system)
}
