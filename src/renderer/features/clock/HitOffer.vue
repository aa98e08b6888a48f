<script setup lang="ts">
import { Footprints } from '@lucide/vue'
import { computed, ref } from 'vue'
import type { Id } from '@shared/base/fields'
import type { Wandering } from '@shared/world/clock/checks'
import { whenFrom } from '@shared/world/clock/dates'
import { useCampaign } from '../../state/connection'
import StartButton from '../prepared/StartButton.vue'

const { hit } = defineProps<{ hit: NonNullable<Wandering['hit']> }>()
const campaign = useCampaign()
const prepared = computed(() => Object.values(campaign.value.encounters))
const picked = ref<Id | undefined>(hit.encounter)
const encounter = computed(() => prepared.value.find(({ id }) => id === picked.value))
</script>

<template>
  <div class="row">
    <Footprints />
    <strong class="grow">A wandering check hits at {{ whenFrom(campaign, hit.at) }}.</strong>
    <select v-if="prepared.length > 0" v-model="picked" aria-label="What comes">
      <option v-if="!encounter" :value="picked" disabled>Pick an encounter</option>
      <option v-for="{ id, name } in prepared" :key="id" :value="id">{{ name }}</option>
    </select>
    <StartButton v-if="encounter" :encounter="encounter" class="slim primary" />
    <slot />
  </div>
</template>

<style scoped>
select {
  max-width: min(16rem, 100%);
  width: auto;
}
</style>
