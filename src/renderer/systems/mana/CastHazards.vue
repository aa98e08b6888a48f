<script setup lang="ts">
import { computed, ref } from 'vue'
import NumberField from '../../ui/NumberField.vue'
import type { CastChoices } from '@shared/systems/mana/cast-plan'
import type { CalledDice } from '@shared/systems/mana/odds'

/** The ways to lose a spell, and the dice that are seldom called. The slot holds the cast's commoner boxes. */
const choices = defineModel<Pick<CastChoices, 'defensively' | 'hurt'>>('choices', { required: true })
const called = defineModel<CalledDice>('called', { required: true })
const { fighting } = defineProps<{ fighting: boolean }>()
const isOpen = ref(false)
// Outside a fight it is one of the rare ones, unless a player has asked for it.
const offersDefence = computed(() => fighting || isOpen.value || choices.value.defensively)

/** It stays open while it holds anything, so that nothing that counts is out of sight. */
function toggle(): void {
  const holdsAnything = [choices.value.hurt, ...Object.values(called.value)].some(Boolean)
  isOpen.value = !isOpen.value || holdsAnything
}
</script>

<template>
  <div class="row bottom">
    <slot />
    <label v-if="offersDefence" class="tick small"
      ><input v-model="choices.defensively" type="checkbox" /> Defensively</label
    >
    <span class="grow" />
    <button type="button" class="button slim" :aria-expanded="isOpen" @click="toggle">More…</button>
  </div>
  <div v-if="isOpen" class="row bottom rare">
    <NumberField v-model="choices.hurt" label="Damage taken" />
    <NumberField v-model="called.concentration" label="Concentration die" />
    <NumberField v-model="called.saveTotal" label="Channeling save total" />
    <label class="tick small"><input v-model="called.lost" type="checkbox" /> Counterspelled</label>
  </div>
</template>

<style scoped>
.rare > .field {
  width: 8.75rem;
}
</style>
