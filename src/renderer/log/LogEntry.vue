<script setup lang="ts">
import { computed } from 'vue'
import { describe } from '@shared/log/describe'
import type { Entry } from '@shared/log/events'
import { dayOf, makeTime } from '@shared/time/clock'
import LogLines from './LogLines.vue'

const { entry } = defineProps<{ entry: Entry }>()
const lines = computed(() => describe(entry.events))
const began = computed(() => entry.events[0]?.at ?? 0)
</script>

<template>
  <article>
    <p class="stamp soft">
      Day {{ dayOf(began) }}, {{ makeTime(began) }}{{ entry.undone ? ' · undone' : '' }}
    </p>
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
