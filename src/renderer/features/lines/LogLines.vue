<script setup lang="ts">
import type { LogLine } from '@shared/engine/describe'
import { whenFrom } from '@shared/world/clock/dates'
import { useCalendar } from '../../state/connection'
import FudgeFaces from '../dice/FudgeFaces.vue'

/** Lines later than `since` are given their own time. */
defineProps<{ lines: LogLine[]; since: number }>()
const calendar = useCalendar()
</script>

<template>
  <p v-for="(line, index) in lines" :key="index" class="line">
    <span v-if="line.at !== since" class="soft small at">{{
      whenFrom({ calendar, clock: since }, line.at)
    }}</span>
    <span :class="{ harm: line.tone === 'harm', soft: line.tone === 'quiet', lead: index === 0 }">{{
      line.text
    }}</span>
    <span v-if="line.detail" class="soft small detail"
      ><FudgeFaces v-if="line.faces" :faces="line.faces" />{{ line.detail }}</span
    >
  </p>
</template>

<style scoped>
.line {
  overflow-wrap: anywhere;
}

.lead {
  font-weight: 600;
}

.at {
  margin-right: 0.4em;
}

.detail {
  display: block;
}
</style>
