import { isRefusal, type Refusal } from '@shared/base/refusal'
import { apply } from '@shared/engine/apply'
import { newCampaign, type Campaign } from '@shared/engine/campaign'
import type { CommandOf } from '@shared/engine/commands'
import { SYSTEMS } from '@shared/engine/systems'
import { readSources } from '../imports'
import { systemDice } from './dice'

export function sampleOf(system: Campaign['system']): { title: string; csv: string } {
  const { label, table } = SYSTEMS[system]
  return table?.sample ?? { title: label, csv: '' }
}

export function sampleParty(system: Campaign['system']): Promise<CommandOf<'importParty'> | Refusal> {
  return readSources([{ name: 'the sample party', bytes: new TextEncoder().encode(sampleOf(system).csv) }])
}

/** A campaign for this party to be imported into, if the import would succeed. */
export function campaignFor(title: string, party: CommandOf<'importParty'>): Campaign | Refusal {
  const campaign = newCampaign(title)
  const trial = apply(campaign, party, systemDice)
  return isRefusal(trial) ? trial : campaign
}
