<script setup lang="ts">
import { computedAsync, useElementSize } from '@vueuse/core'
import { ref, useTemplateRef, watchEffect } from 'vue'
import type { Chart } from '@shared/base/chart'
import { gridOf, strokeOf } from '@shared/features/lab/chart'
import GridTable from '../../ui/GridTable.vue'

const { chart } = defineProps<{ chart: Chart }>()
const frame = useTemplateRef<HTMLElement>('frame')
const { width } = useElementSize(frame)
const plotting = computedAsync(() => import('@shared/features/lab/plot'))
const asFigures = ref(false)

watchEffect(() => {
  if (plotting.value && width.value > 0)
    frame.value?.replaceChildren(plotting.value.plotChart(chart, { width: width.value }, true))
})
</script>

<template>
  <section class="card" :aria-label="chart.title">
    <div class="row">
      <h3 class="grow">{{ chart.title }}</h3>
      <button class="button slim quiet" :aria-pressed="asFigures" @click="asFigures = !asFigures">
        Figures
      </button>
    </div>
    <GridTable v-if="asFigures" :grid="gridOf(chart)" class="small" />
    <!-- The figures are the plot's text alternative. -->
    <div v-show="!asFigures" aria-hidden="true">
      <div ref="frame" class="plot" />
      <p class="row legend small">
        <span v-for="(series, index) in chart.series" :key="index">
          <svg width="30" height="8">
            <path
              d="M0 4h30"
              stroke-width="2.5"
              :stroke="strokeOf(series, index).colour"
              :stroke-dasharray="strokeOf(series, index).dashes"
            />
          </svg>
          {{ series.name }}
        </span>
      </p>
    </div>
    <p class="soft small">{{ chart.note }}</p>
  </section>
</template>

<style scoped>
.card {
  padding-top: 0.5rem;
}

.plot {
  min-height: 230px;
}

.plot :deep(svg) {
  --plot-background: var(--raised);
}

.legend {
  gap: 0 0.9rem;
}
</style>
