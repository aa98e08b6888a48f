import { shallowRef, watch, type Ref } from 'vue'
import { isRefusal } from '@shared/campaign/refusal'
import type { Entry } from '@shared/log/events'
import { isBareTurn, type LogFilter } from '@shared/log/filter'
import { useConnection } from '../app/connection'

const PAGE = 50

/** The log, newest first, read a page at a time and kept up with each commit. */
export function useLogPages(filter: () => LogFilter): {
  entries: Ref<Entry[]>
  readOlder: () => Promise<void>
} {
  const connection = useConnection()
  const entries = shallowRef<Entry[]>([])
  let reading = { busy: false, atStart: false }

  async function readOlder(): Promise<void> {
    const mine = reading
    if (mine.busy || mine.atStart) return
    mine.busy = true
    const reply = await connection.ask('log', {
      before: entries.value.at(-1)?.id,
      limit: PAGE,
      filter: filter(),
    })
    mine.busy = false
    if (mine !== reading || isRefusal(reply)) return
    mine.atStart = reply.entries.length < PAGE
    const oldest = entries.value.at(-1)?.id ?? Infinity
    entries.value = [...entries.value, ...reply.entries.filter(({ id }) => id < oldest)]
  }

  function restart(): void {
    reading = { busy: false, atStart: false }
    entries.value = []
    void readOlder()
  }

  connection.onCommit(({ how, entry }) => {
    const { noTurns, ...sieve } = filter()
    if (noTurns && isBareTurn(entry.events)) return
    // Only main can tell whether a new entry passes the rest of a filter.
    if (Object.values<unknown>(sieve).some((value) => value !== undefined)) {
      restart()
      return
    }
    const others = entries.value.map((one) => (one.id === entry.id ? entry : one))
    entries.value = how === 'done' && entry.id > (others[0]?.id ?? 0) ? [entry, ...others] : others
  })
  connection.onReplace(restart)
  watch(filter, restart, { immediate: true })
  return { entries, readOlder }
}
