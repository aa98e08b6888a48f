<script setup lang="ts">
import type { FudgePlan } from '@shared/systems/fudge/cast-plan'
import { WAY_LABELS } from '@shared/systems/fudge/explanations'
import { percent } from '@shared/base/words'
import type { Way } from '@shared/systems/fudge/model'
import { fudgeOdds } from '@shared/systems/fudge/odds'

defineProps<{ plans: FudgePlan[]; closed: Record<Way, string | undefined> }>()
const chosen = defineModel<Way | undefined>({ required: true })

function oddsWords(plan: FudgePlan): string {
  const { works, passesOut } = fudgeOdds(plan)
  return `${percent(works)} works · ${percent(passesOut)} passes out`
}
</script>

<template>
  <div role="radiogroup" aria-label="The way to cast">
    <label v-for="plan in plans" :key="plan.way" class="tick small">
      <input v-model="chosen" type="radio" name="way" :value="plan.way" />
      <strong>{{ WAY_LABELS[plan.way] }}</strong>
      <span v-if="!closed[plan.way]">{{ oddsWords(plan) }}</span>
      <span v-else-if="plan.way === 'ritualBook'"
        >{{ oddsWords(plan) }} <span class="soft">· needs a found or borrowed book</span></span
      >
      <span v-else :class="plan.way === chosen ? 'harm' : 'soft'">{{ closed[plan.way] }}</span>
    </label>
  </div>
</template>

<style scoped>
label {
  cursor: pointer;
  display: grid;
  grid-template-columns: auto 7rem 1fr;
}
</style>
