<script setup lang="ts">
import { useElementVisibility, useResizeObserver } from '@vueuse/core'
import { ref, useTemplateRef, watch } from 'vue'
import WithTip from '../../ui/WithTip.vue'
import type { Chip } from '../faces/magic-facts'

/** It keeps to `mostLines`, so that eight rows fit the screen, and counts what does not. Urgent chips take what lines they need. */
const { chips, mostLines } = defineProps<{ chips: Chip[]; mostLines: number }>()
defineEmits<{ open: [chip?: Chip] }>()
const lines = useTemplateRef<HTMLElement>('lines')
const shown = ref(Infinity)
const lineCount = ref(mostLines)

// To measure a row that is scrolled away would lay the whole board out again.
const isInSight = useElementVisibility(lines)

function measure(): void {
  if (!isInSight.value) return
  const tops = [...(lines.value?.querySelectorAll<HTMLElement>('.chip') ?? [])].map((chip) => chip.offsetTop)
  const urgentTops = tops.slice(0, chips.findLastIndex(({ urgent }) => urgent) + 1)
  lineCount.value = Math.max(mostLines, new Set(urgentTops).size)
  const cut = [...new Set(tops)][lineCount.value]
  shown.value = cut === undefined ? Infinity : tops.indexOf(cut)
}
useResizeObserver(lines, measure)
watch(
  () => [chips, mostLines, isInSight.value],
  () => requestAnimationFrame(measure),
)
</script>

<template>
  <div class="frame" :class="{ brief: mostLines < Infinity }" :style="{ '--lines': lineCount }">
    <div ref="lines" class="lines">
      <WithTip v-for="(chip, index) in chips" :key="index" :tip="chip.why">
        <button class="chip" :class="[chip.tone, { spare: index >= shown }]" @click="$emit('open', chip)">
          <component :is="chip.icon" v-if="chip.icon" /><span class="clip">{{ chip.text }}</span>
        </button>
      </WithTip>
    </div>
    <WithTip
      v-if="shown < chips.length"
      :tip="
        chips
          .slice(shown)
          .map(({ text }) => text)
          .join('\n')
      "
    >
      <button class="chip" @click="$emit('open')">+{{ chips.length - shown }}</button>
    </WithTip>
  </div>
</template>

<style scoped>
.frame {
  align-items: end;
  display: flex;
}

.lines {
  display: flex;
  flex: 1;
  flex-wrap: wrap;
  gap: 0.125rem 0.25rem;
  min-width: 0;
}

.brief .lines {
  max-height: calc(var(--lines) * 1.275rem - 0.1rem);
  overflow-y: clip;
  overflow-clip-margin: 2px;
}

.chip {
  line-height: 1.15rem;
  max-width: min(16rem, 100%);
  outline-offset: -2px;
  padding: 0 0.45rem;
}

.spare {
  visibility: hidden;
}
</style>
