<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { onUpdated, useTemplateRef, watch } from 'vue'
import { useCampaign } from '../../state/connection'

/**
 * Scrolls the order, and lights the row that is `aria-current`. The light lies behind the list and is no
 * part of a row, so that a turn repaints none of them.
 */

/** In rows: how many of those to come are kept in sight. */
const AHEAD = 3

const campaign = useCampaign()
const scroller = useTemplateRef<HTMLElement>('scroller')
const list = useTemplateRef<HTMLElement>('list')
const light = useTemplateRef<HTMLElement>('light')

function measureCurrent(): { top: number; height: number } {
  const row = list.value?.querySelector<HTMLElement>('li[aria-current]')
  return { top: row?.offsetTop ?? 0, height: row?.offsetHeight ?? 0 }
}

function placeLight({ top, height } = measureCurrent()): void {
  if (light.value) Object.assign(light.value.style, { translate: `0 ${top}px`, height: `${height}px` })
}

/** A long order turns a page at a time, so it shows who is to come and seldom moves under the pointer. */
function followTurn(): void {
  if (!scroller.value) return
  const { scrollTop, clientHeight } = scroller.value
  const { top, height } = measureCurrent()
  const isInSight = top >= scrollTop && top + height * (1 + AHEAD) <= scrollTop + clientHeight
  if (height > 0 && !isInSight) scroller.value.scrollTop = top - height
  // In a narrow window the whole page scrolls, and may have followed the last turn down to the party.
  if (window.scrollY > 0) scroller.value.scrollIntoView({ block: 'nearest' })
  placeLight({ top, height })
}

// Each waits for the frame, so that the page is laid out only once.
watch(
  () => campaign.value.fight.active,
  () => requestAnimationFrame(followTurn),
  { immediate: true },
)
onUpdated(() => requestAnimationFrame(() => placeLight()))
useResizeObserver(list, () => placeLight())
</script>

<template>
  <div ref="scroller" class="scroller">
    <div ref="light" class="light" />
    <ol ref="list">
      <slot />
    </ol>
  </div>
</template>

<style scoped>
.scroller {
  display: flex;
  flex: auto;
  flex-direction: column;
  overflow-y: auto;
  position: relative;
}

.light {
  background: var(--gold-wash);
  border-radius: var(--radius-small);
  box-shadow: inset 4px 0 var(--gold);
  inset: 0 0.3rem auto;
  position: absolute;
}

ol {
  display: flex;
  flex: 1;
  flex-direction: column;
  isolation: isolate;
  min-height: 0;
  padding: 1px 0.3rem 0.2rem;
}
</style>
