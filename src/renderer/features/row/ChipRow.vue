<script setup lang="ts">
import { useResizeObserver } from '@vueuse/core'
import { ref, useTemplateRef, watch } from 'vue'
import WithTip from '../../ui/WithTip.vue'
import type { Chip } from '../faces/magic-facts'

const MOST_LINES = 2

/** `brief` keeps to two lines, so that eight rows fit the screen, and counts what does not. */
const { chips, brief } = defineProps<{ chips: Chip[]; brief: boolean }>()
defineEmits<{ open: [chip?: Chip] }>()
const lines = useTemplateRef<HTMLElement>('lines')
const shown = ref(Infinity)

function measure(): void {
  const tops = [...(lines.value?.querySelectorAll<HTMLElement>('.chip') ?? [])].map((chip) => chip.offsetTop)
  const cut = [...new Set(tops)][MOST_LINES]
  shown.value = brief && cut !== undefined ? tops.indexOf(cut) : Infinity
}
useResizeObserver(lines, measure)
watch(
  () => chips,
  () => requestAnimationFrame(measure),
)
</script>

<template>
  <div class="frame" :class="{ brief }">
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
  max-height: 2.45rem;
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
