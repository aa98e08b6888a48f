<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { until } from '@vueuse/core'
import { computed, nextTick, ref, useTemplateRef, watch, watchEffect } from 'vue'
import type { Entry } from '@shared/engine/events'
import LogEntry from './LogEntry.vue'

/** `sought` is the number of an entry to go to, however far back it lies. */
const { entries, sought } = defineProps<{
  entries: Entry[]
  label: string
  brief?: boolean
  sought?: number
}>()
const emit = defineEmits<{ older: []; found: [] }>()
const scroller = useTemplateRef<HTMLElement>('scroller')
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

// Only the entry that the arrows or the pointer are on has tools, so a long log has few tab stops and draws quickly.
const chosen = ref<number>()
const pointedAt = ref<number>()
const current = computed(
  () =>
    shown.value.find(({ entry }) => entry.id === chosen.value) ??
    shown.value.find(({ index }) => index === list.value.range?.startIndex),
)

async function goTo(index: number, align: 'auto' | 'center'): Promise<void> {
  const entry = entries[index]
  if (!entry) return
  chosen.value = entry.id
  list.value.scrollToIndex(index, { align })
  // A far entry is drawn only once the scroll has been heard of.
  await until(() => shown.value.some((one) => one.entry.id === entry.id)).toBe(true)
  await nextTick()
  scroller.value?.querySelector<HTMLElement>(`[data-index="${index}"]`)?.focus({ preventScroll: true })
}

function step(by: number, { target }: Event): void {
  void goTo((current.value?.index ?? 0) + (target === scroller.value ? 0 : by), 'auto')
}

watch(
  () => entries[0]?.id,
  () => {
    if (!scroller.value?.contains(document.activeElement)) chosen.value = undefined
  },
)

watch(
  [() => sought, () => entries],
  () => {
    if (sought === undefined) return
    const index = entries.findIndex(({ id }) => id <= sought)
    if (index < 0) emit('older')
    else {
      emit('found')
      void goTo(index, 'center')
    }
  },
  { flush: 'post' },
)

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
    @keydown.down.prevent="step(1, $event)"
    @keydown.up.prevent="step(-1, $event)"
    @pointerleave="pointedAt = undefined"
  >
    <ol :style="{ height: `${list.getTotalSize()}px`, paddingTop: `${shown[0]?.start ?? 0}px` }">
      <li
        v-for="{ index, entry } in shown"
        :key="entry.id"
        :ref="measure"
        :data-index="index"
        tabindex="-1"
        @focusin="chosen = entry.id"
        @pointerenter="pointedAt = entry.id"
      >
        <LogEntry
          :entry="entry"
          :brief="brief"
          :in-hand="entry.id === current?.entry.id || entry.id === pointedAt"
        />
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

li {
  outline-offset: 2px;
}

/* A link that is followed by mouse brings no focus ring. */
li:focus {
  box-shadow:
    -0.4rem 0 var(--gold-wash),
    -0.6rem 0 var(--gold);
  background: var(--gold-wash);
}
</style>
