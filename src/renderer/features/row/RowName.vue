<script setup lang="ts">
import type { Id } from '@shared/base/fields'
import { useScreen } from '../../state/screen'
import NameText from '../../ui/NameText.vue'
import WithTip from '../../ui/WithTip.vue'
import HarmDialog from '../harm/HarmDialog.vue'
import type { RowFacts } from './facts'

defineProps<{ who: Id; facts: RowFacts; turn?: 'acting' | 'next' }>()
defineEmits<{ sheet: [] }>()
const screen = useScreen()
</script>

<template>
  <div>
    <div class="line">
      <button class="display" @click="$emit('sheet')"><NameText :name="facts.name" /></button>
      <span v-if="turn" class="eyebrow" :class="turn">{{ turn }}</span>
    </div>
    <p class="line soft small">
      <span class="clip">{{ facts.calling }}</span>
      <WithTip v-if="facts.hp" :tip="facts.hp.why">
        <button
          class="hp"
          :class="{ harm: facts.hp.hurt }"
          @click="screen.open(HarmDialog, { who, title: `${facts.name}, ${facts.hp.text}` })"
        >
          {{ facts.hp.text }}
        </button>
      </WithTip>
    </p>
  </div>
</template>

<style scoped>
.line {
  align-items: baseline;
  display: flex;
  gap: 0.45rem;
  white-space: nowrap;
}

.display {
  font-size: 1.35rem;
  line-height: 1.3;
  min-width: 0;
}

button:hover,
.acting {
  color: var(--gold);
}
</style>
