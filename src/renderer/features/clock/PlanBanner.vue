<script setup lang="ts">
import { MoonStar } from '@lucide/vue'
import { makeDuration } from '@shared/base/duration'
import type { Plan } from '@shared/world/activity/model'
import { byAlarms } from '@shared/world/days/events'
import { planLeft, planName } from '@shared/world/days/plans'
import ActionButton from '../actions/ActionButton.vue'

defineProps<{ plan: Plan }>()
</script>

<template>
  <p class="row">
    <MoonStar />
    <span class="grow"
      >The {{ planName(plan) }} is interrupted{{ byAlarms(plan.suspended?.alarms) }}, with
      {{ makeDuration(planLeft(plan, 0)) }} left.</span
    >
    <ActionButton action="resume" class="slim primary">Resume</ActionButton>
    <ActionButton action="abandon" class="slim">Drop it</ActionButton>
  </p>
</template>

<style scoped>
p {
  background: var(--gold-wash);
  border-radius: var(--radius);
  margin: 0 0.85rem 0.3rem;
  padding: 0.2rem 0.3rem 0.2rem 0.8rem;
}
</style>
