<script setup lang="ts">
import { Smartphone } from '@lucide/vue'
import { useSeats } from '../../state/seats'
import ProposalCard from './ProposalCard.vue'
import { useProposals } from './proposals'

const proposals = useProposals()
const seats = useSeats()
</script>

<template>
  <div v-if="seats.state?.open || proposals.shown" class="tray">
    <div v-if="proposals.shown" class="leaf"><ProposalCard :proposal="proposals.shown" /></div>
    <p v-else class="soft small"><Smartphone /> No proposal is waiting.</p>
  </div>
</template>

<style scoped>
/* Proposals come when the players please, so room is kept for a folded card and nothing moves under the pointer. */
.tray {
  --folded: 6.4rem;

  border-top: 1px solid var(--line);
  display: grid;
  flex: none;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  height: var(--folded);
  padding: 0.5rem;
  position: relative;
}

/* The card unfolds over the foot of the log, and its answers stay where they are. */
.leaf {
  background: var(--panel);
  border-top: 1px solid var(--line);
  container: leaf / size;
  display: grid;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  height: 15rem;
  inset: auto 0 0;
  padding: 0.5rem;
  position: absolute;
  z-index: 1;
}

/* It never covers a log that is in use. */
[aria-label='Log']:is(:hover, :has(:focus-visible)) + .tray > .leaf:not(:has(:focus-visible)) {
  height: var(--folded);
}

.tray > p {
  align-items: center;
  border: 1px dashed var(--line);
  border-radius: var(--radius);
  display: flex;
  gap: 0.4rem;
  justify-content: center;
}
</style>
