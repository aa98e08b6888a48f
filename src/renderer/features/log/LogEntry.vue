<script setup lang="ts">
import { computed } from 'vue'
import { describe } from '@shared/engine/describe'
import type { Entry } from '@shared/engine/events'
import { stamp } from '@shared/world/clock/dates'
import { useCalendar } from '../../state/connection'
import LogLines from '../lines/LogLines.vue'

const { entry } = defineProps<{ entry: Entry }>()
const calendar = useCalendar()
const lines = computed(() => describe(entry.events))
const began = computed(() => entry.events[0]?.at ?? 0)
</script>

<template>
  <article>
    <p class="stamp soft">{{ stamp(calendar, began) }}{{ entry.undone ? ' · undone' : '' }}</p>
    <component :is="entry.undone ? 'del' : 'div'"><LogLines :lines="lines" :since="began" /></component>
  </article>
</template>

<style scoped>
article {
  border-top: 1px solid var(--line);
  padding: 0.45rem 0 0.55rem;
}

.stamp {
  font-size: 0.75rem;
}

del {
  --danger: var(--soft);

  color: var(--soft);
  display: block;
}
</style>
