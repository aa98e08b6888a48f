<script setup lang="ts">
import type { Grid } from '@shared/base/chart'

defineProps<{ grid: Grid }>()
</script>

<template>
  <table>
    <thead>
      <tr>
        <th v-for="(cell, index) in grid.head" :key="index">{{ cell }}</th>
      </tr>
    </thead>
    <tbody>
      <tr v-for="(row, line) in grid.rows" :key="line">
        <td v-for="(cell, index) in row" :key="index">{{ cell }}</td>
      </tr>
    </tbody>
  </table>
</template>

<style scoped>
table {
  overflow-wrap: normal;
  width: 100%;
}

td,
th {
  padding-block: 0.15rem;
}

:is(td, th) + * {
  text-align: right;
}
</style>
