<script setup lang="ts">
import { CircleDot } from '@lucide/vue'
import type { Adder } from '@shared/systems/mana/model'
import { useCampaign } from '../../state/connection'
import { itemWords, marksOf } from './facts'

defineProps<{ item: Adder }>()
const campaign = useCampaign()
</script>

<template>
  <CircleDot class="adder" />
  <div class="grow">
    <strong>{{ item.name }}</strong>
    {{ marksOf(item) }}
    <p class="soft small">{{ itemWords(campaign, item) }}</p>
  </div>
</template>

<style scoped>
.adder {
  color: var(--gold);
}
</style>
