<script setup lang="ts">
import { useVirtualizer } from '@tanstack/vue-virtual'
import { computed, useId, useTemplateRef, watch } from 'vue'
import { clamp } from '@shared/base/fields'
import { originOf } from '@shared/world/bestiary/bestiary'
import type { Monster } from '@shared/world/bestiary/model'
import { useCampaign } from '../../state/connection'

const ROW_PIXELS = 30
const STEPS: Record<string, number | undefined> = { ArrowUp: -1, ArrowDown: 1, PageUp: -10, PageDown: 10 }
const MARKS = { srd: '', edited: 'edited', own: 'yours' }

const { monsters, chosen } = defineProps<{ monsters: readonly Monster[]; chosen: Monster }>()
const emit = defineEmits<{ choose: [name: string] }>()
const campaign = useCampaign()
const id = useId()
const scroller = useTemplateRef('scroller')
const place = computed(() => monsters.indexOf(chosen))

const list = useVirtualizer(
  computed(() => ({
    count: monsters.length,
    getScrollElement: () => scroller.value,
    estimateSize: () => ROW_PIXELS,
    overscan: 3,
  })),
)
const shown = computed(() =>
  list.value.getVirtualItems().flatMap(({ index, start }) => {
    const monster = monsters[index]
    return monster ? [{ index, start, monster, mark: MARKS[originOf(campaign.value, monster)] }] : []
  }),
)

/** Scrolling lays the page out, which a letter that leaves the list at its top has no need of. */
function showChosen(): void {
  if (place.value > 0 || list.value.scrollOffset) list.value.scrollToIndex(place.value)
}
watch([place, () => monsters, scroller], showChosen, { flush: 'post' })

function move(event: KeyboardEvent): void {
  const step = STEPS[event.key]
  const next = step && monsters[clamp(place.value + step, 0, monsters.length - 1)]
  if (!next) return
  event.preventDefault()
  emit('choose', next.name)
}
defineExpose({ move })
</script>

<template>
  <div
    ref="scroller"
    class="scroller"
    role="listbox"
    aria-label="Creatures"
    tabindex="0"
    :aria-activedescendant="shown.some(({ index }) => index === place) ? `${id}-${place}` : undefined"
    @keydown="move"
  >
    <div :style="{ height: `${list.getTotalSize()}px`, paddingTop: `${shown[0]?.start ?? 0}px` }">
      <div
        v-for="{ index, monster, mark } in shown"
        :id="`${id}-${index}`"
        :key="index"
        class="option"
        role="option"
        :style="{ height: `${ROW_PIXELS}px` }"
        :aria-selected="index === place"
        :aria-posinset="index + 1"
        :aria-setsize="monsters.length"
        :data-highlighted="index === place || undefined"
        @click="emit('choose', monster.name)"
      >
        <span class="grow clip">{{ monster.name }}</span>
        <span v-if="mark" class="chip soft">{{ mark }}</span>
        <span v-if="monster.cr" class="soft small clip">CR {{ monster.cr }}</span>
      </div>
    </div>
  </div>
</template>

<style scoped>
.scroller {
  contain: strict;
  min-height: 12rem;
  outline-offset: -2px;
  overflow-anchor: none;
  overflow-y: auto;
}
</style>
