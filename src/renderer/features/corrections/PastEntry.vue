<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { describe } from '@shared/engine/describe'
import { stamp } from '@shared/world/clock/dates'
import { useCalendar } from '../../state/connection'
import LogLines from '../lines/LogLines.vue'
import { readEntry } from './read-entry'

const { entry } = defineProps<{ entry: number }>()
const calendar = useCalendar()
const found = computedAsync(async () => {
  const one = await readEntry(entry)
  return one && { id: one.id, lines: describe(one.events), began: one.events[0]?.at ?? 0 }
})
</script>

<template>
  <div v-if="found?.id === entry">
    <p class="soft small">#{{ entry }} · {{ stamp(calendar, found.began) }}</p>
    <LogLines :lines="found.lines" :since="found.began" />
  </div>
</template>
