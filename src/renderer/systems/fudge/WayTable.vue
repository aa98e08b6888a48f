<script setup lang="ts">
import type { FudgePlan } from '@shared/systems/fudge/cast-plan'
import { WAY_LABELS } from '@shared/systems/fudge/explanations'
import { percent } from '@shared/base/words'
import type { Way } from '@shared/systems/fudge/model'
import { fudgeOdds } from '@shared/systems/fudge/odds'

defineProps<{ plans: FudgePlan[]; closed: Record<Way, string | undefined> }>()
const chosen = defineModel<Way | undefined>({ required: true })
</script>

<template>
  <div role="radiogroup" aria-label="The way to cast">
    <label v-for="plan in plans" :key="plan.way" class="tick small">
      <input v-model="chosen" type="radio" name="way" :value="plan.way" />
      <strong>{{ WAY_LABELS[plan.way] }}</strong>
      <span v-if="closed[plan.way]" :class="plan.way === chosen ? 'harm' : 'soft'"
        >{{ closed[plan.way] }}{{ plan.way === 'ritualBook' ? ' Choose this for a borrowed one.' : '' }}</span
      >
      <span v-else
        >{{ percent(fudgeOdds(plan).works) }} works · {{ percent(fudgeOdds(plan).passesOut) }} passes
        out</span
      >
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
