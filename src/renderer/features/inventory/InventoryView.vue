<script setup lang="ts">
import { everyone } from '@shared/world/creatures/roster'
import { useCampaign } from '../../state/connection'
import HolderCard from './HolderCard.vue'

const campaign = useCampaign()
</script>

<template>
  <div class="stack">
    <h2 class="unseen">Inventory</h2>
    <HolderCard v-for="{ id, name } in everyone(campaign)" :key="id" :holder="id" :title="name" />
    <HolderCard :holder="null" title="The party’s stash" />
  </div>
</template>

<style scoped>
.stack {
  gap: 0.4rem;
}
</style>
