<script setup lang="ts">
import { computed } from 'vue'
import { percent, signed } from '@shared/base/words'
import { fudgeOdds, targetOf, type FudgePlan } from '@shared/systems/fudge/cast-plan'
import { isRitual } from '@shared/systems/fudge/ways'
import OddsBar from '../../features/casting/OddsBar.vue'
import WhyText from '../../ui/WhyText.vue'

const { plan } = defineProps<{ plan: FudgePlan }>()
const odds = computed(() => fudgeOdds(plan))

const shares = computed(() => {
  const ways = Math.round(odds.value.works * 81)
  return [
    {
      chance: odds.value.works,
      label: 'works',
      tone: 'works' as const,
      why: `${ways} of the 81 throws reach ${targetOf(plan.level)}. The margin is the degree.`,
    },
    {
      chance: 1 - odds.value.works,
      label: 'fails',
      tone: 'plain' as const,
      why: `${81 - ways} of the 81 throws fall short.`,
    },
  ]
})
const fatigue = computed(() => {
  const when = isRitual(plan.way) ? 'only on −4' : 'unless the dice show +4 or the degree is 8 or more'
  return `It tires ${when}: ${percent(odds.value.tires)}. Then the endurance dice must show ${signed(plan.saveNeeds)} or more.`
})
</script>

<template>
  <p class="row terms">
    <WhyText why="Spells have their wizard level.">level {{ plan.level }}</WhyText>
    <WhyText :why="`${plan.cost}d = 10d × ${plan.level}², in components.`" class="price"
      >{{ plan.cost }}d</WhyText
    >
    <WhyText :why="plan.modifier">4dF {{ signed(plan.modifier.value) }}</WhyText>
    <WhyText why="The spell’s level + 1.">target {{ targetOf(plan.level) }}</WhyText>
    <WhyText :why="fatigue" class="harm">{{ percent(odds.passesOut) }} passes out</WhyText>
  </p>
  <OddsBar :shares="shares" />
</template>
