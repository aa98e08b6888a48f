<script setup lang="ts">
import { Check, CircleHelp, Hourglass, Undo2, X } from '@lucide/vue'
import { computed } from 'vue'
import type { Proposed } from '@shared/features/seats/model'

const STATES = {
  waiting: { icon: Hourglass, words: 'Waiting for the GM' },
  taken: { icon: Check, words: 'The GM took it' },
  declined: { icon: X, words: 'The GM declined it' },
  undone: { icon: Undo2, words: 'The GM undid it' },
  unsure: { icon: CircleHelp, words: 'Ask the GM whether it counted' },
}

const { proposed } = defineProps<{ proposed: Proposed[] }>()

const shown = computed(() => {
  const latest = proposed.findLast(({ state }) => state !== 'waiting')
  return proposed.filter((each) => each.state === 'waiting' || each === latest).reverse()
})
</script>

<template>
  <section aria-label="Sent to the GM" aria-live="polite">
    <article v-for="{ key, state, words, lines } in shown" :key="key" class="card" :class="state">
      <p class="eyebrow row"><component :is="STATES[state].icon" /> {{ STATES[state].words }}</p>
      <strong>{{ words }}</strong>
      <p v-for="(line, index) in lines" :key="index" class="small">{{ line }}</p>
    </article>
  </section>
</template>

<style scoped>
.card {
  padding: 0.6rem 0.8rem;
}

.card + .card {
  margin-top: 0.4rem;
}

.waiting {
  border: 1px dashed var(--gold);
}

.taken {
  border-color: var(--magic);
}

.declined {
  border-color: var(--danger);
}
</style>
