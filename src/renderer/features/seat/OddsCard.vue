<script setup lang="ts">
import type { Refusal } from '@shared/base/refusal'
import type { SeatOdds } from '@shared/features/seats/model'
import ChancePair from './ChancePair.vue'

defineProps<{ answer: SeatOdds | Refusal | undefined; live: boolean }>()
</script>

<template>
  <section class="card" aria-label="Odds" aria-live="polite">
    <p v-if="!live" class="soft">The odds will be back with the connection.</p>
    <p v-else-if="!answer" class="soft">Working out the odds…</p>
    <p v-else-if="answer.kind === 'refusal'" class="harm">{{ answer.message }}</p>
    <template v-else>
      <div class="row top terms">
        <span class="grow price">{{ answer.cost }}</span>
        <ChancePair :odds="answer" />
      </div>
      <p>{{ answer.does }}</p>
      <p v-for="(line, index) in answer.lines" :key="index" class="soft small">{{ line }}</p>
    </template>
  </section>
</template>

<style scoped>
/* It keeps its height while the odds are asked, so that Send stays put. */
.card {
  min-height: 11.5rem;
  border-color: var(--gold);
}
</style>
