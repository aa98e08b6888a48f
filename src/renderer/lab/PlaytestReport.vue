<script setup lang="ts">
import { computedAsync } from '@vueuse/core'
import { useConnection } from '../app/connection'
import { useOrders } from '../app/orders'
import { useExporting } from '../files/exporting'
import GridTable from '../ui/GridTable.vue'
import ChartCard from './ChartCard.vue'

const connection = useConnection()
const orders = useOrders()
const { save } = useExporting()
// It reads the whole log, so it is made once, when it is opened.
const asked = connection.ask('report', {})
const report = computedAsync(async () => orders.accepted(await asked))
</script>

<template>
  <template v-if="report && report.tables.length > 0">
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
