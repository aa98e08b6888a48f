<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, ref, useTemplateRef, watchEffect } from 'vue'
import type { Entry } from '@shared/engine/events'
import LogEntry from './LogEntry.vue'

const { entries } = defineProps<{ entries: Entry[]; label: string; brief?: boolean }>()
const emit = defineEmits<{ older: [] }>()
const scroller = useTemplateRef('scroller')
const atTop = ref(true)

const list = useVirtualizer(
  computed(() => {
    // The virtualizer compares the old options' keys with the new, so each keeps its own list.
    const listed = entries
    return {
      count: listed.length,
      getScrollElement: () => scroller.value,
      getItemKey: (index: number) => listed[index]?.id ?? index,
      estimateSize: () => 64,
      overscan: 3,
      // Anchored to the end, what the GM is reading stays put as new entries come in above it.
      anchorTo: atTop.value ? ('start' as const) : ('end' as const),
    }
  }),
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
  <div
    ref="scroller"
    class="scroller"
    role="region"
    :aria-label="label"
    tabindex="0"
    @scroll.passive="atTop = (scroller?.scrollTop ?? 0) < 1"
  >
    <ol :style="{ height: `${list.getTotalSize()}px`, paddingTop: `${shown[0]?.start ?? 0}px` }">
      <li v-for="{ index, entry } in shown" :key="entry.id" :ref="measure" :data-index="index">
        <LogEntry :entry="entry" :brief="brief" />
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
