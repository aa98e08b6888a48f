<script setup lang="ts">
import { capitalised } from '@shared/base/words'
import { conditionWords } from '@shared/world/creatures/body'
import type { Creature } from '@shared/world/creatures/model'
import { harmWords } from '@shared/world/health/weakening'
import { useScreen } from '../../state/screen'
import ConditionDialog from '../conditions/ConditionDialog.vue'
import EffectChips from '../effects/EffectChips.vue'

defineProps<{ creature: Creature }>()
const screen = useScreen()
</script>

<template>
  <div class="row chips">
    <button
      v-for="word in conditionWords(creature)"
      :key="word"
      class="chip harm"
      @click="screen.open(ConditionDialog, { who: creature.id })"
    >
      {{ capitalised(word) }}
    </button>
    <span v-for="harm in harmWords(creature)" :key="harm" class="chip harm">{{ harm }}</span>
    <EffectChips :who="creature.id" />
  </div>
</template>

<style scoped>
.chips {
  flex: 1 1 12rem;
  gap: 0.2rem;
  justify-content: end;
  max-height: 3.2rem;
  overflow-y: auto;
}

.chips :deep(.chip) {
  min-height: 1.5rem;
  outline-offset: -2px;
}
</style>
