<script setup lang="ts">
import type { SeatView } from '@shared/features/seats/model'
import GaugeBar from './GaugeBar.vue'

defineProps<{ view: SeatView }>()
</script>

<template>
  <div class="gauges">
    <GaugeBar v-if="view.reserve" class="reserve" :gauge="view.reserve" />
    <GaugeBar v-if="view.hp" :gauge="view.hp" />
  </div>
  <ul v-if="view.effects.length > 0" class="choices" aria-label="On you">
    <li v-for="(effect, index) in view.effects" :key="index" class="chip">{{ effect }}</li>
  </ul>
</template>

<style scoped>
.gauges {
  display: flex;
  gap: 1rem;
}

.gauges > * {
  flex: 1;
}

.reserve {
  color: var(--magic);
}

.chip {
  max-width: 100%;
  white-space: normal;
}
</style>
