import { existsSync, readFileSync, statSync } from 'node:fs'
import { basename } from 'node:path'
import { LIMITS } from '@shared/base/limits'
import { isRefusal } from '@shared/base/refusal'
import { apply } from '@shared/engine/apply'
import { assumedWords } from '@shared/engine/sheets/events'
import { IMPORT_TOO_BIG } from '@shared/engine/sheets/import'
import { systemDice } from '../../desk/dice'
import { campaignFor } from '../../desk/founding'
import { readSources } from '../../imports'
import type { Source } from '../../imports/reading'
import { CampaignFile } from '../../store/campaign-file'
import { orFail, withFile } from '../../store/disk/faults'
import { titleOf } from '../../store/disk/file-names'
import { playCampaign } from './campaign'
import { report } from './do'

const readSource = (path: string): Source =>
  orFail(
    withFile(path, () =>
      statSync(path).size > LIMITS.importBytes
        ? IMPORT_TOO_BIG
        : { name: basename(path), bytes: readFileSync(path) },
    ),
  )

export async function importFiles(path: string, sources: string[]): Promise<void> {
  const party = orFail(await readSources(sources.map(readSource)))
  if (!existsSync(path)) {
    const made = CampaignFile.create(path, orFail(campaignFor(titleOf(path), party)))
    // Another import may have got there first, which is as good.
    const wasMadeMeanwhile = isRefusal(made) && made.code === 'exists'
    if (!wasMadeMeanwhile) orFail(made).close()
  }
  await playCampaign(path, (file) => {
    const outcome = file.commit((campaign) => apply(campaign, party, systemDice))
    if (outcome.kind !== 'committed') throw new Error(outcome.message, { cause: outcome })
    report(file, outcome)
    const arrivals = outcome.entry.events.flatMap((event) =>
      event.type === 'imported' ? event.arrivals : [],
    )
    for (const arrival of arrivals.filter((one) => one.added && assumedWords(one)))
      console.log(`Assumed for ${arrival.who.name}: ${assumedWords(arrival)}.`)
  })
}
