<script setup lang="ts">
import type { Id } from '@shared/base/fields'
import { useActs } from '../../state/acts'

/** The ways in which someone who has delayed, or is ready, steps back in. */
defineProps<{ who: Id; waiting: 'delay' | 'ready' }>()
const acts = useActs()
</script>

<template>
  <p class="steps">
    <button
      v-if="waiting === 'delay'"
      class="button slim"
      title="Before whoever is acting, who keeps their turn"
      @click="acts.give({ type: 'act', who, when: 'before' })"
    >
      Act first
    </button>
    <button
      class="button slim"
      :title="waiting === 'delay' ? 'After whoever is acting, whose turn is over' : 'Interrupt this turn'"
      @click="acts.give({ type: 'act', who })"
    >
      {{ waiting === 'delay' ? 'After this turn' : 'Act now' }}
    </button>
  </p>
</template>

<style scoped>
.steps {
  display: flex;
  gap: 0.3rem;
  grid-column: 1 / -1;
  justify-content: end;
  padding: 0 0.3rem 0.15rem;
}
</style>
