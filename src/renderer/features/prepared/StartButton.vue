<script setup lang="ts">
import { Swords } from '@lucide/vue'
import { computed } from 'vue'
import { isRunning, type Encounter } from '@shared/world/initiative/model'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'

const { encounter } = defineProps<{ encounter: Encounter }>()
const campaign = useCampaign()
const acts = useActs()
const label = computed(() => (isRunning(campaign.value.fight) ? 'Send in' : 'Start'))

// As a submission, so that a double click does not send them in again as their own reinforcements.
const start = (): Promise<void> => acts.submit({ type: 'runEncounter', encounter: encounter.id })
</script>

<template>
  <button
    type="button"
    class="button"
    :aria-label="`${label} ${encounter.name}`"
    :disabled="encounter.foes.length === 0"
    @click="start"
  >
    <Swords /> {{ label }}
  </button>
</template>
