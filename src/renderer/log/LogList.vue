<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, useTemplateRef, watchEffect } from 'vue'
import type { Entry } from '@shared/log/events'
import LogEntry from './LogEntry.vue'

const { entries } = defineProps<{ entries: Entry[]; label: string }>()
const emit = defineEmits<{ older: [] }>()
const scroller = useTemplateRef('scroller')

const list = useVirtualizer(
  computed(() => ({
    count: entries.length,
    getScrollElement: () => scroller.value,
    getItemKey: (index: number) => entries[index]?.id ?? index,
    estimateSize: () => 64,
    overscan: 3,
  })),
)
const shown = computed(() =>
  list.value.getVirtualItems().flatMap(({ index, start }) => {
    const entry = entries[index]
    return entry ? [{ index, start, entry }] : []
  }),
)
watchEffect(() => {
  if ((shown.value.at(-1)?.index ?? -Infinity) >= entries.length - 5) emit('older')
})

function measure(element: unknown): void {
  if (element instanceof Element) list.value.measureElement(element)
}
</script>

<template>
  <div ref="scroller" class="scroller" role="region" :aria-label="label" tabindex="0">
    <ol :style="{ height: `${list.getTotalSize()}px`, paddingTop: `${shown[0]?.start ?? 0}px` }">
      <li v-for="{ index, entry } in shown" :key="entry.id" :ref="measure" :data-index="index">
        <LogEntry :entry="entry" />
      </li>
    </ol>
    <p v-if="entries.length === 0" class="soft"><slot /></p>
  </div>
</template>

<style scoped>
.scroller {
  contain: strict;
  flex: 1;
  outline-offset: -2px;
  overflow-anchor: none;
  overflow-y: auto;
  padding: 0 0.85rem;
}
</style>
