<script setup lang="ts">
import { computed } from 'vue'
import { capitalised } from '@shared/base/words'
import type { Command } from '@shared/engine/commands'
import { isDying } from '@shared/world/creatures/body'
import type { Creature } from '@shared/world/creatures/model'
import { remindersFor } from '@shared/world/fights/turns'
import { HEALTH_WHY } from '@shared/world/health/explanations'
import { savesToEnd } from '@shared/world/rolls/commands'
import { useActs } from '../../state/acts'
import { useCampaignBetweenTurns } from '../../state/connection'
import WhyText from '../../ui/WhyText.vue'

const { creature, happened } = defineProps<{ creature: Creature; happened: readonly string[] }>()
const campaign = useCampaignBetweenTurns()
const acts = useActs()

const lines = computed(() => [
  ...(isDying(creature) ? [HEALTH_WHY.dying] : []),
  ...happened,
  ...remindersFor(campaign.value, creature).map((reminder) => `${capitalised(reminder)}.`),
])

const once = (command: Command): Promise<void> => acts.submit(command)
</script>

<template>
  <div class="due small" role="note" aria-label="Due">
    <template v-for="{ effect, save, dc } in savesToEnd(campaign, creature)" :key="effect.id">
      <button
        class="button slim primary"
        @click="once({ type: 'struggle', who: [creature.id], effect: effect.id })"
      >
        Roll {{ capitalised(save) }} {{ dc }} to end {{ effect.name }}
      </button>
      <button
        class="button slim made"
        :title="`The player’s own die ends ${effect.name}`"
        @click="once({ type: 'dismiss', what: effect.id, from: creature.name })"
      >
        They made it
      </button>
    </template>
    <WhyText v-if="lines.length > 0" class="clip grow" :why="lines">{{ lines.join(' ') }}</WhyText>
  </div>
</template>

<style scoped>
.due {
  align-items: center;
  color: var(--gold);
  display: flex;
  flex: none;
  gap: 0.4rem;
  min-height: 1lh;
}

.made {
  color: var(--ink);
}
</style>
