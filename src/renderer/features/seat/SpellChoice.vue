<script setup lang="ts">
import { computed } from 'vue'
import type { SeatOdds } from '@shared/features/seats/model'

const { choice } = defineProps<{ choice: NonNullable<SeatOdds['choice']> }>()
const chosen = defineModel<string>()

const shown = computed({
  get: () => chosen.value ?? (choice.of === 'variant' ? (choice.names[0] ?? '') : ''),
  set: (name) => (chosen.value = name || undefined),
})
</script>

<template>
  <label class="field">
    <span>{{ choice.of === 'variant' ? 'Cast as' : 'Creature' }}</span>
    <select v-model="shown">
      <option v-if="choice.of === 'creature'" value="">I will tell the GM</option>
      <option v-for="name in choice.names" :key="name">{{ name }}</option>
    </select>
  </label>
</template>
