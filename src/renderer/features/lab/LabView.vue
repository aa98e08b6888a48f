<script setup lang="ts">
import { ref } from 'vue'
import SegmentedChoice from '../../ui/SegmentedChoice.vue'
import PlaytestReport from './PlaytestReport.vue'
import RulePlots from './RulePlots.vue'

type Part = 'plots' | 'report'
const PARTS: { value: Part; label: string }[] = [
  { value: 'plots', label: 'What the rules predict' },
  { value: 'report', label: 'How they have played' },
]
const part = ref<Part>('plots')
</script>

<template>
  <div class="stack">
    <div class="row">
      <h2 class="grow">The rules lab</h2>
      <SegmentedChoice label="Part of the lab" :options="PARTS" :chosen="part" @choose="part = $event" />
    </div>
    <RulePlots v-if="part === 'plots'" />
    <PlaytestReport v-else />
  </div>
</template>

<style scoped>
.stack :deep(.charts) {
  display: grid;
  gap: 0.6rem;
  grid-template-columns: repeat(auto-fit, minmax(min(24rem, 100%), 1fr));
}
</style>
