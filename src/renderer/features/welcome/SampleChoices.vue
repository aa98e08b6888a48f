<script setup lang="ts">
import { Sparkles } from '@lucide/vue'
import type { Campaign } from '@shared/engine/campaign'
import { PLAYABLE, SYSTEMS } from '@shared/engine/systems'
import { useActs } from '../../state/acts'
import BigChoice from '../../ui/BigChoice.vue'

const emit = defineEmits<{ opened: [] }>()
const acts = useActs()

async function open(system: Campaign['system']): Promise<void> {
  if (await acts.once(() => acts.request('openSample', { system }))) emit('opened')
}
</script>

<template>
  <BigChoice
    v-for="system in PLAYABLE"
    :key="system"
    :title="`Try the sample: ${SYSTEMS[system].label}`"
    :icon="Sparkles"
    @click="open(system)"
  >
    {{ SYSTEMS[system].table?.pitch }}
  </BigChoice>
</template>
