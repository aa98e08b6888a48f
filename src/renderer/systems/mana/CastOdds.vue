<script setup lang="ts">
import { computed } from 'vue'
import { explain } from '@shared/base/explained'
import { signed } from '@shared/base/words'
import { oddsOf, type CastPlan } from '@shared/systems/mana/cast-plan'
import OddsBar from '../../features/casting/OddsBar.vue'
import WhyText from '../../ui/WhyText.vue'

const { plan } = defineProps<{ plan: CastPlan }>()

const price = computed(() => {
  const { adder, gems, pool } = plan.payment
  if (adder) return { text: 'no mana', why: `A use of ${adder.name} pays, in place of ${plan.cost} mana.` }
  const parts = [...gems.map(({ gem, points }) => `${points} from ${gem.name}`), `${pool} from the pool`]
  return {
    text: `${plan.cost} mana${gems.length > 0 ? ` (${pool} from the pool)` : ''}`,
    why: `The cost of level ${plan.level.value}: ${parts.join(' + ')}. It is spent even if the cast fails.`,
  }
})

const shares = computed(() => {
  const { works, harm } = oddsOf(plan)
  const save = `Fortitude ${signed(plan.fortitude.value)} against DC ${explain(plan.channelingDc)}`
  return [
    {
      chance: works,
      label: 'works',
      tone: 'works' as const,
      why: `d20 ${signed(plan.check.value)} reaches ${plan.dc}. A natural 1 or 20 is nothing special.`,
    },
    {
      chance: Math.max(0, Math.round((1 - works - harm) * 400) / 400),
      label: 'fails safely',
      tone: 'plain' as const,
      why: `The check fails, but the save holds: ${save}`,
    },
    {
      chance: harm,
      label: plan.lethal ? 'death' : `harm (${plan.level.value} Con)`,
      tone: 'harm' as const,
      why: `Both the check and the save fail, for ${plan.level.value} Con damage: ${save}`,
    },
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
