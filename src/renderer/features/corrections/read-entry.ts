import { isRefusal } from '@shared/base/refusal'
import type { Entry } from '@shared/engine/events'
import { useConnection } from '../../state/connection'

/** Gives nothing if there is no such entry, or if main cannot answer. */
export async function readEntry(id: number): Promise<Entry | undefined> {
  const reply = await useConnection().ask('log', { before: id + 1, limit: 1, filter: { since: id } })
  return isRefusal(reply) ? undefined : reply.entries[0]
}
