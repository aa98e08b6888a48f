import { didYouMean, findNamed } from '@shared/base/names'
import { DAY } from '@shared/base/units'
import type { Campaign } from '@shared/engine/campaign'
import type { FormatName } from '@shared/features/exports/formats'
import type { LogFilter } from '@shared/features/log/filter'
import type { LogKind } from '@shared/kernel/event'
import { dayIndex } from '@shared/world/clock/dates'
import { everyone } from '@shared/world/creatures/roster'
import { makeExport, writeExport } from '../../desk/export-file'
import { orFail } from '../../store/disk/faults'
import { withCampaign } from './campaign'

interface ExportOptions {
  format: FormatName
  out?: string
  search?: string
  who?: string
  kind?: LogKind
  /** Days of the campaign, from 1. */
  from?: number
  to?: number
}

function idOfCharacter(campaign: Campaign, typed: string): LogFilter['who'] {
  const characters = everyone(campaign)
  const named = findNamed(characters, typed)
  if (named) return named.id
  const names = characters.map(({ name }) => name)
  throw new Error(`There is no character called “${typed}”.${didYouMean(typed, names)}`)
}

function filterOf(
  campaign: Campaign,
  { search, who, kind, from = 1, to = dayIndex(campaign.clock) + 1 }: ExportOptions,
): LogFilter {
  return {
    text: search,
    who: who === undefined ? undefined : idOfCharacter(campaign, who),
    kind,
    from: from > 1 ? (from - 1) * DAY : undefined,
    to: to > dayIndex(campaign.clock) ? undefined : to * DAY,
  }
}

export function exportFile(path: string, options: ExportOptions): Promise<void> {
  return withCampaign(path, async (file) => {
    const { text } = orFail(await makeExport(file, options.format, filterOf(file.campaign, options)))
    if (options.out === undefined || options.out === '-') process.stdout.write(text)
    else orFail(writeExport(options.out, text))
  })
}
