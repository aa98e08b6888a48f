<script setup lang="ts">
import { watchDebounced } from '@vueuse/core'
import { shallowRef } from 'vue'
import type { Report } from '@shared/features/lab/report'
import { useActs } from '../../state/acts'
import { useConnection } from '../../state/connection'
import GridTable from '../../ui/GridTable.vue'
import { useExporting } from '../files/exporting'
import ChartCard from './ChartCard.vue'

const connection = useConnection()
const acts = useActs()
const { save } = useExporting()
const report = shallowRef<Report>()

async function refresh(): Promise<void> {
  const { snapshot } = connection
  const reply = await connection.ask('report', {})
  // A later change has asked, or soon will ask, for a newer one.
  if (snapshot === connection.snapshot) report.value = acts.accepted(reply)
}

void refresh()
// It reads the whole log, so a quick run of acts waits for one reading.
watchDebounced(() => connection.snapshot, refresh, { debounce: 200 })
</script>

<template>
  <template v-if="report && report.charts.length + report.tables.length > 0">
    <div class="row">
      <p class="soft grow">From this campaign’s own log. What was undone is left out.</p>
      <button class="button" @click="save('report')">Export as HTML</button>
    </div>
    <div class="charts">
      <ChartCard v-for="chart in report.charts" :key="chart.title" :chart="chart" />
      <section v-for="table in report.tables" :key="table.title" class="card">
        <h3>{{ table.title }}</h3>
        <GridTable :grid="table" />
      </section>
    </div>
  </template>
  <p v-else class="empty">
    {{
      report
        ? 'Play a little first: the report is made from the casts and hours in the log.'
        : 'Reading the log…'
    }}
  </p>
</template>
