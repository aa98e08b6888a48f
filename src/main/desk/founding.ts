import { isRefusal, type Refusal } from '@shared/base/refusal'
import { apply } from '@shared/engine/apply'
import { newCampaign, type Campaign } from '@shared/engine/campaign'
import type { CommandOf } from '@shared/engine/commands'
import fudgeParty from '../../../resources/samples/fudge-party.csv?raw'
import manaParty from '../../../resources/samples/party.csv?raw'
import { readSources } from '../imports'
import { systemDice } from './dice'

export const SAMPLES: Record<Campaign['system'], { title: string; csv: string }> = {
  mana: { title: 'Sample party', csv: manaParty },
  fudge: { title: 'Sample Fudge party', csv: fudgeParty },
}

export function sampleParty(system: Campaign['system']): Promise<CommandOf<'importParty'> | Refusal> {
  return readSources([{ name: 'the sample party', bytes: new TextEncoder().encode(SAMPLES[system].csv) }])
}

/** A campaign for this party to be imported into, if the import would succeed. */
export function campaignFor(title: string, party: CommandOf<'importParty'>): Campaign | Refusal {
  const campaign = newCampaign(title)
  const trial = apply(campaign, party, systemDice)
  return isRefusal(trial) ? trial : campaign
}
