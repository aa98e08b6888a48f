<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import type { Command } from '@shared/engine/commands'
import { foresee } from '@shared/features/previews/foresee'
import { stamp } from '@shared/world/clock/dates'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import LogLines from './LogLines.vue'

const { command, most = 8 } = defineProps<{ command?: Command; most?: number }>()
const campaign = useCampaign()
const screen = useScreen()
const sight = computed(() => command && foresee(campaign.value, command))

// While this is shown, the board marks where each pool would land.
watchEffect((onCleanup) => {
  const after = sight.value?.kind === 'foresight' ? sight.value.after : undefined
  if (!after) return
  screen.foreseen = after
  onCleanup(() => {
    if (screen.foreseen === after) screen.foreseen = null
  })
})
</script>

<template>
  <p v-if="sight?.kind === 'refusal'" class="harm">{{ sight.message }}</p>
  <div v-else-if="sight">
    <LogLines :lines="sight.lines.slice(0, most)" :since="campaign.clock" />
    <p v-if="sight.lines.length > most" class="soft small">and {{ sight.lines.length - most }} more</p>
    <p v-if="sight.after && sight.after.clock > campaign.clock" class="lands small">
      It will be {{ stamp(campaign.calendar, sight.after.clock) }}.
    </p>
  </div>
</template>

<style scoped>
.lands {
  color: var(--gold);
}
</style>
