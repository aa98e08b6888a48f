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
    <ProposalCard v-if="proposals.shown" :proposal="proposals.shown" />
    <p v-else class="soft small"><Smartphone /> No proposal is waiting.</p>
  </div>
</template>

<style scoped>
/* Proposals come when the players please, so their room is kept for them and nothing moves under the pointer. */
.tray {
  border-top: 1px solid var(--line);
  display: grid;
  flex: none;
  grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  height: 15rem;
  padding: 0.5rem;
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
