<script setup lang="ts">
import { computed } from 'vue'
import { clamp } from '@shared/base/fields'
import { figure } from '@shared/base/words'
import WhyText from '../../ui/WhyText.vue'
import type { Gauge } from '../faces/magic-facts'

/** `landing` is where the pool would be after what is being previewed. */
const { gauge, landing } = defineProps<{ owner: string; gauge: Gauge; landing?: number }>()
const share = (points: number): string => `${100 * clamp(points / (gauge.max || 1), 0, 1)}%`
const moved = computed(() => (landing === gauge.current ? undefined : landing))
</script>

<template>
  <div class="gauge">
    <div
      class="track"
      role="meter"
      :aria-label="`${owner} ${gauge.name}`"
      :aria-valuenow="gauge.current"
      :aria-valuemin="Math.min(0, gauge.current)"
      :aria-valuemax="gauge.max"
      :aria-valuetext="`${gauge.current} of ${gauge.max}`"
    >
      <span class="ghost" :style="{ width: share(Math.max(gauge.current, moved ?? 0)) }" />
      <span class="fill" :style="{ width: share(Math.min(gauge.current, moved ?? Infinity)) }" />
      <span
        v-for="tick in gauge.ticks.filter((at) => at < gauge.max)"
        :key="tick"
        class="cost"
        :style="{ left: share(tick) }"
      />
    </div>
    <WhyText :why="gauge.why" class="amount">
      <strong class="display">{{ figure(gauge.current) }}</strong>
      <span v-if="moved !== undefined" class="landing"> → {{ figure(moved) }}</span>
      <span v-else class="soft small"> / {{ gauge.max }}</span>
    </WhyText>
  </div>
</template>

<style scoped>
.gauge {
  align-items: center;
  display: flex;
  gap: 0.5rem;
}

.track {
  background: var(--well);
  border-radius: 0.45rem;
  flex: 1;
  height: 0.9rem;
  overflow: hidden;
  position: relative;
}

.track > span {
  inset-block: 0;
  position: absolute;
  transition: width var(--quick);
}

.fill {
  background: linear-gradient(90deg, var(--magic-deep), var(--magic));
}

.ghost {
  background: repeating-linear-gradient(-45deg, var(--magic-deep) 0 3px, transparent 3px 6px);
}

.cost {
  background: var(--card);
  width: 2px;
}

.gauge :deep(.amount) {
  min-width: var(--amount-width, 4.6rem);
  text-align: right;
  white-space: nowrap;
}

strong {
  font-size: var(--amount-size, 1.6rem);
  line-height: 1;
}

.landing {
  color: var(--magic);
  font-weight: 650;
}
</style>
