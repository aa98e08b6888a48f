<script setup lang="ts">
import { computed } from 'vue'
import { percent, signed } from '@shared/base/words'
import { targetOf, type FudgePlan } from '@shared/systems/fudge/cast-plan'
import { explainFudgeCast, FUDGE_WHY } from '@shared/systems/fudge/explanations'
import OddsBar from '../../features/casting/OddsBar.vue'
import WhyText from '../../ui/WhyText.vue'
import { fudgeOdds } from '@shared/systems/fudge/odds'

const { plan } = defineProps<{ plan: FudgePlan }>()
const odds = computed(() => fudgeOdds(plan))

const why = computed(() => explainFudgeCast(plan))
const shares = computed(() => [
  { chance: odds.value.works, label: 'works', tone: 'works' as const, why: why.value.works },
  { chance: 1 - odds.value.works, label: 'fails', tone: 'plain' as const, why: why.value.fails },
])
</script>

<template>
  <p class="row terms">
    <WhyText :why="FUDGE_WHY.level">level {{ plan.level }}</WhyText>
    <WhyText :why="why.cost" class="price">{{ plan.cost }}d</WhyText>
    <WhyText :why="plan.modifier">4dF {{ signed(plan.modifier.value) }}</WhyText>
    <WhyText :why="FUDGE_WHY.target">target {{ targetOf(plan.level) }}</WhyText>
    <WhyText :why="why.fatigue" class="harm">{{ percent(odds.passesOut) }} passes out</WhyText>
  </p>
  <OddsBar :shares="shares" />
</template>
