<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import type { Command } from '@shared/engine/commands'
import { foremost, foresee } from '@shared/features/previews/foresee'
import { stamp } from '@shared/world/clock/dates'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import LogLines from './LogLines.vue'

const MOST_LINES = 8

/** A `brief` one gives the outcome and any bad news, and opens to give it all. */
const { command, brief } = defineProps<{ command?: Command; brief?: boolean }>()
const campaign = useCampaign()
const screen = useScreen()
const sight = computed(() => command && foresee(campaign.value, command))
const isOpen = ref(false)
const lines = computed(() => (sight.value?.kind === 'foresight' ? sight.value.lines : []))
const few = computed(() =>
  brief ? foremost(lines.value, 1) : foremost(lines.value, MOST_LINES).slice(0, MOST_LINES),
)
const more = computed(() => lines.value.length - few.value.length)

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
    <LogLines :lines="brief && isOpen ? lines : few" :since="campaign.clock" />
    <button
      v-if="more > 0 && brief"
      type="button"
      class="button slim quiet"
      :aria-expanded="isOpen"
      @click="isOpen = !isOpen"
    >
      {{ isOpen ? 'Show less' : `Show ${more} more` }}
    </button>
    <p v-else-if="more > 0" class="soft small">and {{ more }} more</p>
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
