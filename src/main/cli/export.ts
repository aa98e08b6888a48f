import type { PartyFormat } from '@shared/exports/formats'
import { partyExport, writeExport } from '../export-file'
import { orFail, withCampaign } from './failure'

export function exportFile(
  path: string,
  { format, out }: { format: PartyFormat; out?: string },
): Promise<void> {
  return withCampaign(path, ({ campaign }) => {
    const { text } = partyExport(campaign, format)
    if (out === undefined) process.stdout.write(text)
    else orFail(writeExport(out, text))
  })
}
