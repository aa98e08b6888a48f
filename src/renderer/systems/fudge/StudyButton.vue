<script setup lang="ts">
import { computed } from 'vue'
import type { Mage } from '@shared/systems/fudge/model'
import { studyOffer } from '@shared/systems/fudge/tasks'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'

const { mage } = defineProps<{ mage: Mage }>()
const campaign = useCampaign()
const acts = useActs()
const offer = computed(() => studyOffer(campaign.value, mage))
</script>

<template>
  <button v-if="offer" class="button" @click="acts.give({ type: 'study', who: mage.id, then: true })">
    {{ offer }}
  </button>
</template>
