<script setup lang="ts">
import { computed } from 'vue'
import { capitalised } from '@shared/base/words'
import { conditionWords } from '@shared/world/creatures/body'
import type { Creature } from '@shared/world/creatures/model'
import { effectsOn } from '@shared/world/effects/effects'
import { withTimeLeft } from '@shared/world/effects/model'
import { harmWords } from '@shared/world/health/weakening'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import ConditionDialog from '../conditions/ConditionDialog.vue'
import { doesWords, isBareCondition } from '../effects/effect-words'
import EffectDialog from '../effects/EffectDialog.vue'

const { creature } = defineProps<{ creature: Creature }>()
const campaign = useCampaign()
const screen = useScreen()
const effects = computed(() => effectsOn(campaign.value, creature.id).filter((one) => !isBareCondition(one)))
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
    <button
      v-for="effect in effects"
      :key="effect.id"
      class="chip"
      :title="doesWords(effect)"
      @click="screen.open(EffectDialog, { effect })"
    >
      <span class="clip">{{ withTimeLeft(effect, campaign.clock) }}</span>
    </button>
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

.chip {
  min-height: 1.5rem;
  outline-offset: -2px;
}
</style>
