import { refDebounced } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, ref, watch } from 'vue'
import type { Id } from '@shared/base/fields'
import { DAY } from '@shared/base/units'
import type { LogFilter } from '@shared/features/log/filter'
import type { LogKind } from '@shared/kernel/event'
import { useActions } from '../../state/actions'
import { useCampaign, useConnection } from '../../state/connection'

const TYPING_MS = 150

const startOf = (day: number | undefined, later = 0): number | undefined =>
  day === undefined ? undefined : (Math.floor(day) - 1 + later) * DAY

/** What the Log view is narrowed to. It outlasts the view, but not the campaign. */
export const useLogSearch = defineStore('logSearch', () => {
  const connection = useConnection()
  const campaign = useCampaign()
  const actions = useActions()
  const typed = ref('')
  const text = refDebounced(typed, TYPING_MS)
  const who = ref<Id>()
  const kind = ref<LogKind>()
  const firstDay = ref<number>()
  const lastDay = ref<number>()
  /** The entry that the view is on its way to. */
  const sought = ref<number>()

  const filter = computed((): LogFilter => ({
    text: text.value || undefined,
    who: who.value,
    kind: kind.value,
    from: startOf(firstDay.value),
    to: startOf(lastDay.value, 1),
  }))

  function clear(): void {
    typed.value = ''
    for (const choice of [who, kind, firstDay, lastDay, sought]) choice.value = undefined
  }

  function seek(entry: number): void {
    clear()
    sought.value = entry
    actions.start('showLog')
  }

  watch(() => connection.snapshot?.file, clear)
  // The id of someone who is undone goes to the next newcomer.
  watch(campaign, ({ characters }) => {
    if (who.value && !(who.value in characters)) who.value = undefined
  })
  return { typed, who, kind, firstDay, lastDay, sought, filter, clear, seek }
})
