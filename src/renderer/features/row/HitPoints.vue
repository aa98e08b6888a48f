<script setup lang="ts">
import type { Id } from '@shared/base/fields'
import { useScreen } from '../../state/screen'
import WithTip from '../../ui/WithTip.vue'
import HarmDialog from '../harm/HarmDialog.vue'
import type { RowFacts } from './facts'

defineProps<{ who: Id; facts: RowFacts }>()
const screen = useScreen()
</script>

<template>
  <WithTip v-if="facts.hp" :tip="facts.hp.why">
    <button
      class="hp"
      :class="{ harm: facts.hp.hurt }"
      @click="screen.open(HarmDialog, { who, title: `${facts.name}, ${facts.hp.text}` })"
    >
      {{ facts.hp.text }}
    </button>
  </WithTip>
</template>

<style scoped>
button:hover {
  color: var(--gold);
}
</style>
