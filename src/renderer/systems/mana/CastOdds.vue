<script setup lang="ts">
import { computed } from 'vue'
import { signed } from '@shared/base/words'
import type { CastPlan } from '@shared/systems/mana/cast-plan'
import { castEndings, explainPrice } from '@shared/systems/mana/explanations'
import { hazardWords } from '@shared/systems/mana/losing'
import OddsBar from '../../features/casting/OddsBar.vue'
import WhyText from '../../ui/WhyText.vue'
import type { CalledDice } from '@shared/systems/mana/odds'

const { plan, called } = defineProps<{ plan: CastPlan; called: CalledDice }>()

const price = computed(() => explainPrice(plan))
const shares = computed(() => {
  const { lost, works, fails, harms } = castEndings(plan, called)
  return [
    ...(lost.chance > 0 ? [{ ...lost, tone: 'plain' as const }] : []),
    { ...works, tone: 'works' as const },
    { ...fails, tone: 'plain' as const },
    { ...harms, tone: 'harm' as const },
  ]
})
</script>

<template>
  <p class="row terms">
    <WhyText :why="plan.level">level {{ plan.level.value }}</WhyText>
    <WhyText :why="price.why" class="price">{{ price.text }}</WhyText>
    <WhyText :why="`The DC of level ${plan.level.value}, from the house rules.`">DC {{ plan.dc }}</WhyText>
    <WhyText :why="plan.check">check {{ signed(plan.check.value) }}</WhyText>
    <WhyText :why="plan.casterLevel">caster level {{ plan.casterLevel.value }}</WhyText>
    <WhyText v-if="plan.spell?.save !== ''" :why="plan.saveDc"
      >{{ plan.spell?.save ?? 'save' }} {{ plan.saveDc.value }}</WhyText
    >
  </p>
  <OddsBar :shares="shares" />
  <p v-if="plan.hazards.length > 0" class="row small">
    <WhyText
      v-for="hazard in plan.hazards"
      :key="hazard.why"
      :why="'dc' in hazard ? hazard.check : hazard.failure"
      >{{ hazardWords(hazard) }}.</WhyText
    >
  </p>
</template>
