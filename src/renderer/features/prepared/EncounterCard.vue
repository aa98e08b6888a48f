<script setup lang="ts">
import { Check } from '@lucide/vue'
import { computed } from 'vue'
import { details } from '@shared/base/words'
import { challengeOf } from '@shared/features/challenge/challenge'
import { stamp } from '@shared/world/clock/dates'
import { groupName, type Encounter } from '@shared/world/initiative/model'
import { useCampaign } from '../../state/connection'
import StartButton from './StartButton.vue'

const { encounter } = defineProps<{ encounter: Encounter; chosen: boolean }>()
defineEmits<{ choose: [] }>()
const campaign = useCampaign()
const rating = computed(() => {
  const { foes, difficulty, leftOut = [] } = challengeOf(campaign.value, encounter.foes) ?? {}
  return foes && details(`EL ${foes.text}${leftOut.length > 0 ? ' or more' : ''}`, difficulty?.word)
})
</script>

<template>
  <li class="card" :class="{ chosen }" :aria-label="encounter.name">
    <button type="button" class="grow about" :aria-current="chosen" @click="$emit('choose')">
      <span class="display">{{ encounter.name }}</span>
      <span class="soft small clip">{{ encounter.foes.map(groupName).join(', ') || 'No foes yet' }}</span>
      <span v-if="rating" class="small">{{ rating }}</span>
      <span v-if="encounter.ranAt !== undefined" class="soft small">
        <Check /> Run {{ stamp(campaign.calendar, encounter.ranAt) }}
      </span>
    </button>
    <StartButton class="slim" :encounter="encounter" />
  </li>
</template>

<style scoped>
li {
  align-items: start;
  display: flex;
  gap: 0.5rem;
  padding: 0.55rem 0.55rem 0.55rem 0.8rem;
}

.chosen {
  border-color: var(--gold);
  box-shadow: inset 3px 0 var(--gold);
}

.about {
  display: grid;
}

.display {
  font-size: 1.15rem;
}

.about .lucide {
  vertical-align: -0.2em;
}
</style>
