import { isRefusal, type Refusal } from '@shared/campaign/refusal'
import { CampaignFile } from '../store/campaign-file'

/** The command line has nobody to hand a refusal to: it stops, and says why. */
export function orFail<T>(value: T | Refusal): T {
  if (isRefusal(value)) throw new Error(value.message)
  return value
}

/** An open window holds the file only for a moment, but a script may be streaming into it. */
const BUSY_WAIT_MS = 30_000

export async function withCampaign(
  path: string,
  work: (file: CampaignFile) => void | Promise<void>,
): Promise<void> {
  const file = orFail(CampaignFile.open(path, { waitMs: BUSY_WAIT_MS }))
  try {
    await work(file)
  } finally {
    file.close()
  }
}
