<script setup lang="ts">
import { MoonStar } from '@lucide/vue'
import { computed, ref, shallowRef, watch } from 'vue'
import { isRefusal, type Refusal } from '@shared/base/refusal'
import type { Check } from '@shared/world/clock/checks'
import { haltedAdvance, secondsTo } from '@shared/world/days/advances'
import { byAlarms, checkWords, forResting, shortBy } from '@shared/world/days/events'
import { planLeft, planName, resting } from '@shared/world/days/plans'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import ActionButton from '../actions/ActionButton.vue'
import CheckFields from './CheckFields.vue'
import HitOffer from './HitOffer.vue'

const campaign = useCampaign()
const acts = useActs()
const hit = computed(() => campaign.value.wandering?.hit)

/** What `resume` would take up. */
const waiting = computed(() => {
  const { plan, clock } = campaign.value
  const halted = haltedAdvance(campaign.value)
  if (halted)
    return {
      words: `The advance is interrupted, ${shortBy(secondsTo(halted.goal, clock))}.`,
      check: halted.checks?.check,
    }
  if (!plan) return undefined
  const name = planName(plan) + forResting(resting(campaign.value, plan).resting)
  return {
    words: `The ${name} is interrupted${byAlarms(plan.suspended?.alarms)}, ${shortBy(planLeft(plan, 0))}.`,
    check: plan.checks?.check,
  }
})

const isChanging = ref(false)
const chosen = shallowRef<Check | Refusal>()
// The boxes belong to one interruption.
watch(
  () => waiting.value?.words,
  () => (isChanging.value = false),
)

function resume(): void {
  if (isRefusal(chosen.value)) acts.complain(chosen.value)
  else void acts.submit({ type: 'resume', check: chosen.value ?? null }, () => (isChanging.value = false))
}
</script>

<template>
  <form class="banner" @submit.prevent="resume">
    <HitOffer v-if="hit" :key="`${hit.at} ${hit.encounter}`" :hit="hit">
      <ActionButton v-if="!waiting" action="abandon" class="slim">Nothing comes</ActionButton>
    </HitOffer>
    <p v-if="waiting" class="row">
      <MoonStar />
      <span class="grow">{{ waiting.words }}</span>
      <button type="button" class="button slim" :aria-expanded="isChanging" @click="isChanging = !isChanging">
        Checks: {{ waiting.check ? checkWords(waiting.check) : 'none' }}
      </button>
      <button v-if="isChanging" type="submit" class="button slim primary">Resume</button>
      <ActionButton v-else action="resume" class="slim" :class="{ primary: !hit?.encounter }"
        >Resume</ActionButton
      >
      <ActionButton action="abandon" class="slim">Drop it</ActionButton>
    </p>
    <CheckFields v-if="isChanging" :running="waiting?.check" @chosen="chosen = $event" />
  </form>
</template>

<style scoped>
.banner {
  background: var(--gold-wash);
  border-radius: var(--radius);
  display: grid;
  gap: 0.3rem;
  margin: 0 0.85rem 0.3rem;
  padding: 0.2rem 0.3rem 0.2rem 0.8rem;
}
</style>
