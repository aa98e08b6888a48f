<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@shared/base/fields'
import { withTimeLeft } from '@shared/world/effects/model'
import { useCampaignBetweenTurns } from '../../state/connection'
import { useScreen } from '../../state/screen'
import { chippedEffects, doesWords } from './effect-words'
import EffectDialog from './EffectDialog.vue'

/** The effects on someone, but for those that show as conditions. Each opens to be edited. */
const { who } = defineProps<{ who: Id }>()
const campaign = useCampaignBetweenTurns()
const screen = useScreen()
const effects = computed(() => chippedEffects(campaign.value, who))
</script>

<template>
  <button
    v-for="effect in effects"
    :key="effect.id"
    class="chip"
    :title="doesWords(effect)"
    @click="screen.open(EffectDialog, { effect })"
  >
    <span class="clip">{{ withTimeLeft(effect, campaign.clock) }}</span>
  </button>
</template>
