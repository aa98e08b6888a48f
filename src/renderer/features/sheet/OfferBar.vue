<script setup lang="ts">
import { computed, watch } from 'vue'
import type { Character } from '@shared/engine/campaign'
import { offeredChanges } from '@shared/engine/sheets/edit'
import { changeWords } from '@shared/engine/sheets/events'
import { useActs } from '../../state/acts'
import { useSheet } from './editing'

const { character } = defineProps<{ character: Character }>()
const { sheet } = useSheet()
const acts = useActs()
const changes = computed(() => offeredChanges(sheet.value, character))

// It must not hide the field that is being typed in.
watch(
  () => changes.value.length > 0,
  () => document.activeElement?.scrollIntoView({ block: 'nearest' }),
  { flush: 'post' },
)
</script>

<template>
  <section v-if="changes.length > 0" class="card row" aria-label="Changes on offer">
    <p class="grow" aria-live="polite">
      <strong>Typed figures could follow:</strong> {{ changes.map(changeWords).join(' · ') }}
    </p>
    <button class="button" @click="acts.give({ type: 'declineOffer', who: character.id })">
      Keep as typed
    </button>
    <button class="button primary" @click="acts.give({ type: 'takeOffer', who: character.id })">
      Change them
    </button>
  </section>
</template>

<style scoped>
/* At the foot of the view, where it is seen whichever field was edited. */
section {
  border-color: var(--gold);
  bottom: 0;
  box-shadow: var(--shadow);
  padding-block: 0.5rem;
  position: sticky;
}
</style>
