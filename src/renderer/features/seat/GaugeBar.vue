<script setup lang="ts">
import { computed } from 'vue'
import { figure } from '@shared/base/words'
import type { SeatGauge } from '@shared/features/seats/model'

const { gauge } = defineProps<{ gauge: SeatGauge }>()
const filled = computed(() => Math.max(0, Math.min(1, gauge.current / Math.max(1, gauge.max))))
</script>

<template>
  <div>
    <p>
      <span class="display">{{ figure(gauge.current) }}</span>
      <span class="soft small"> of {{ gauge.max }} {{ gauge.name }}</span>
    </p>
    <div
      class="well"
      role="meter"
      :aria-label="gauge.name"
      :aria-valuenow="gauge.current"
      :aria-valuemin="Math.min(0, gauge.current)"
      :aria-valuemax="Math.max(gauge.max, gauge.current)"
    >
      <div :style="{ width: `${filled * 100}%` }" />
    </div>
    <p v-if="gauge.note" class="soft small">{{ gauge.note }}</p>
  </div>
</template>

<style scoped>
.display {
  font-size: 2.5rem;
}

.well {
  background: var(--well);
  border-radius: 1rem;
  margin-bottom: 0.2rem;
  overflow: hidden;
}

.well > div {
  background: currentColor;
  height: 0.6rem;
  transition: width var(--quick);
}
</style>
