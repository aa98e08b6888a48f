<script setup lang="ts">
import { computed } from 'vue'
import { allOf } from '@shared/base/words'
import { challengeOf } from '@shared/features/challenge/challenge'
import type { FoeGroup } from '@shared/world/initiative/model'
import { useCampaign } from '../../state/connection'
import WhyText from '../../ui/WhyText.vue'

const { foes } = defineProps<{ foes: FoeGroup[] }>()
const campaign = useCampaign()
const challenge = computed(() => challengeOf(campaign.value, foes))
</script>

<template>
  <div v-if="challenge" class="row challenge" role="group" aria-label="Challenge">
    <template v-if="challenge.foes">
      <WhyText :why="challenge.foes.why"
        >Encounter Level <b class="display">{{ challenge.foes.text }}</b></WhyText
      >
      <WhyText v-if="challenge.party" :why="challenge.party.why">
        The party counts as level <b class="display">{{ challenge.party.text }}</b>
      </WhyText>
      <WhyText v-if="challenge.difficulty" :why="challenge.difficulty.why">
        <b class="display word">{{ challenge.difficulty.word }}</b>
      </WhyText>
    </template>
    <p v-else class="soft">No foe has a challenge rating yet.</p>
    <p v-if="challenge.leftOut.length > 0" class="soft small">
      Left out, with no rating: {{ allOf(challenge.leftOut) }}.
    </p>
  </div>
</template>

<style scoped>
.challenge {
  align-content: center;
  align-items: baseline;
  background: var(--panel);
  border-radius: var(--radius-small);
  gap: 0.1rem 1.4rem;
  min-height: 2.6rem;
  padding: 0.35rem 0.75rem;
}

.display {
  font-size: 1.4rem;
}

.word {
  color: var(--gold);
}
</style>
