<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Id } from '@shared/campaign/fields'
import { isRefusal } from '@shared/campaign/refusal'
import { betterWay } from '@shared/mana/advice'
import { planCast, type CastChoices } from '@shared/mana/cast-plan'
import { costOf } from '@shared/mana/house-rules'
import type { ManaCharacter } from '@shared/mana/model'
import { repertoire } from '@shared/mana/repertoire'
import { useCampaign } from '../app/connection'
import { useOrders } from '../app/orders'
import { useScreen } from '../app/screen'
import CastFrame from '../casting/CastFrame.vue'
import { spellOptions } from '../casting/spell-options'
import TargetPicker from '../casting/TargetPicker.vue'
import NumberField from '../ui/NumberField.vue'
import CastOdds from './CastOdds.vue'

const { caster } = defineProps<{ caster: ManaCharacter }>()
const campaign = useCampaign()
const orders = useOrders()
const screen = useScreen()

const options = computed(() =>
  spellOptions(
    campaign.value,
    repertoire(campaign.value, caster).map(({ spell, level }) => ({ name: spell.name, level })),
    caster.magic.recent,
    (level) => `L${level} · ${costOf(campaign.value.rules.mana, level)}`,
  ),
)
const spell = ref(options.value[0]?.name)
const targets = ref<Id[]>([])
const bonus = ref<number>()

const choices = computed((): CastChoices => ({
  ...options.value.find(({ name }) => name === spell.value)?.choice,
  bonus: bonus.value,
}))
const plan = computed(() => planCast(campaign.value, caster, choices.value))
const advice = computed(
  () => !isRefusal(plan.value) && betterWay(campaign.value, caster, choices.value, plan.value),
)

function cast(thrown: { roll?: number; total?: number }): void {
  const on = targets.value.length > 0 ? targets.value : undefined
  void orders.give({ type: 'cast', who: caster.id, ...choices.value, on, ...thrown }, screen.close)
}
</script>

<template>
  <CastFrame
    v-model="spell"
    :caster="caster.name"
    :options="options"
    dice="d20"
    :needs="isRefusal(plan) ? undefined : Math.max(1, plan.dc - plan.check.value)"
    @cast="cast"
  >
    <p v-if="isRefusal(plan)" class="harm">{{ plan.message }}</p>
    <template v-else>
      <CastOdds :plan="plan" />
      <p v-for="{ message } in plan.objections" :key="message" class="harm">{{ message }}</p>
      <p v-if="advice" class="soft small">{{ advice }}</p>
    </template>
    <div class="row extras">
      <TargetPicker v-model="targets" class="grow" label="On (the caster, unless you say)" />
      <NumberField v-model="bonus" label="Bonus" />
    </div>
  </CastFrame>
</template>

<style scoped>
.extras {
  align-items: start;
}
</style>
