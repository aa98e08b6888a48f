<script setup lang="ts">
import { percent } from '@shared/base/words'
import type { SeatOdds } from '@shared/features/seats/model'

defineProps<{ odds: Pick<SeatOdds, 'works' | 'harm' | 'harmName'> }>()
</script>

<template>
  <span class="chances">
    <span>{{ percent(odds.works) }} works</span>
    <span class="small" :class="odds.harm > 0 ? 'harm' : 'soft'">
      {{ percent(odds.harm) }} {{ odds.harmName }}
    </span>
  </span>
</template>

<style scoped>
.chances {
  display: grid;
  max-width: 50%;
  text-align: right;
}
</style>
