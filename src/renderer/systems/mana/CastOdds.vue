<script setup lang="ts">
import { computed } from 'vue'
import { signed } from '@shared/base/words'
import type { CastPlan } from '@shared/systems/mana/cast-plan'
import { castEndings, explainPrice } from '@shared/systems/mana/explanations'
import OddsBar from '../../features/casting/OddsBar.vue'
import WhyText from '../../ui/WhyText.vue'

const { plan } = defineProps<{ plan: CastPlan }>()

const price = computed(() => explainPrice(plan))
const shares = computed(() => {
  const { works, fails, harms } = castEndings(plan)
  return [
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
    <WhyText v-if="plan.spell?.save !== ''" :why="plan.saveDc"
      >{{ plan.spell?.save ?? 'save' }} {{ plan.saveDc.value }}</WhyText
    >
  </p>
  <OddsBar :shares="shares" />
</template>
