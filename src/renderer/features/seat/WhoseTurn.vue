<script setup lang="ts">
import type { SeatView } from '@shared/features/seats/model'

defineProps<Pick<SeatView, 'turn' | 'time'>>()
</script>

<template>
  <p class="turn">
    <span class="soft small">{{ turn ? `Round ${turn.round}` : time }}</span>
    <span role="status">
      <strong v-if="turn?.mine" class="mine">Your turn</strong>
      <template v-else-if="turn">
        <span v-if="turn.acting" class="small">{{ turn.acting }} acts </span>
        <strong v-if="turn.next" class="next">You are next</strong>
      </template>
    </span>
  </p>
</template>

<style scoped>
.turn {
  align-items: center;
  display: flex;
  gap: 0.5rem;
  max-width: 75%;
}

.soft {
  flex: none;
}

strong {
  border: 1px solid var(--gold);
  border-radius: 1rem;
  display: inline-block;
  padding: 0.15rem 0.7rem;
}

.mine {
  background: var(--gold);
  color: var(--on-gold);
}

.next {
  color: var(--gold);
  font-size: var(--small);
}
</style>
