import { computed, shallowRef, watch, type ComputedRef } from 'vue'
import { isRefusal } from '@shared/base/refusal'
import type { Entry } from '@shared/engine/events'
import type { LogFilter } from '@shared/features/log/filter'
import { useConnection } from '../../state/connection'
import { LogReading } from './log-reading'

/** The log, newest first, read a page at a time and kept up with each commit. */
export function useLogPages(filter: () => LogFilter): {
  entries: ComputedRef<Entry[]>
  readOlder: () => void
} {
  const connection = useConnection()
  const reading = shallowRef(begin(filter()))

  function begin(wanted: LogFilter): LogReading {
    return new LogReading(wanted, async (query) => {
      const reply = await connection.ask('log', query)
      return isRefusal(reply) ? undefined : reply.entries
    })
  }

  watch(filter, (wanted) => (reading.value = begin(wanted)))
  connection.onCommit((commit) => reading.value.follow(commit))
  connection.onReplace(() => reading.value.readAgain())
  return { entries: computed(() => reading.value.entries.value), readOlder: () => reading.value.readOlder() }
}
