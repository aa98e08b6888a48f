<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { FudgeThrow } from '@shared/base/fudge-dice'
import { isRefusal } from '@shared/base/refusal'
import { choicesFor, componentCost, planFudgeCast } from '@shared/systems/fudge/cast-plan'
import { fudgeCastNeeds, RITUAL_LENGTH } from '@shared/systems/fudge/explanations'
import { WAYS, type Mage, type Way } from '@shared/systems/fudge/model'
import { mageSpells } from '@shared/systems/fudge/repertoire'
import { closedWays, isRitual } from '@shared/systems/fudge/ways'
import { useCastForm } from '../../features/casting/cast-form'
import CastFrame from '../../features/casting/CastFrame.vue'
import { spellOptions } from '../../features/casting/spell-options'
import { useDialog } from '../../features/dialogs/dialog'
import TargetPicker from '../../features/names/TargetPicker.vue'
import { useCampaign } from '../../state/connection'
import NumberField from '../../ui/NumberField.vue'
import FudgeOddsLine from './FudgeOddsLine.vue'
import WayTable from './WayTable.vue'

const { caster } = defineProps<{ caster: Mage }>()
const campaign = useCampaign()
const dialog = useDialog()

const { options, spell, targets, bonus, hidden, fields } = useCastForm(caster.id, () =>
  spellOptions(
    campaign.value,
    mageSpells(campaign.value, caster),
    caster.magic.recent,
    (level) => `L${level} · ${componentCost(level)}d`,
  ),
)
const way = ref<Way>()
const later = ref(false)

const outcomes = computed(() =>
  WAYS.map((one) => planFudgeCast(campaign.value, caster, { ...fields.value, ...choicesFor(one) })),
)
const plans = computed(() => outcomes.value.flatMap((one) => (isRefusal(one) ? [] : [one])))
const closed = computed(() => closedWays(campaign.value, caster, plans.value[0]?.spell ?? null))
const plan = computed(() => plans.value.find((one) => one.way === way.value))
watch(spell, () => (way.value = WAYS.find((one) => !closed.value[one]) ?? 'memory'), { immediate: true })

function cast(thrown: { roll?: FudgeThrow; total?: number }): void {
  const how = { ...choicesFor(way.value ?? 'memory'), later: later.value }
  dialog.submit({ type: 'castFudge', who: caster.id, ...fields.value, ...how, ...thrown })
}
</script>

<template>
  <CastFrame
    v-model="spell"
    v-model:hidden="hidden"
    :caster="caster.name"
    :options="options"
    dice="4dF"
    :needs="plan && fudgeCastNeeds(plan)"
    @cast="cast"
  >
    <p v-if="!plan" class="harm">{{ outcomes.find(isRefusal)?.message }}</p>
    <template v-else>
      <FudgeOddsLine :plan="plan" />
      <WayTable v-model="way" :plans="plans" :closed="closed" />
      <p
        v-for="{ message } in plan.objections.filter(({ code }) => code !== 'closedWay')"
        :key="message"
        class="harm"
      >
        {{ message }}
      </p>
      <label v-if="isRitual(plan.way)" class="tick small">
        <input v-model="later" type="checkbox" /> Leave it running, instead of moving the clock on
        {{ RITUAL_LENGTH }}
      </label>
    </template>
    <div class="row top">
      <TargetPicker v-model="targets" class="grow" label="On (the caster, unless you say)" />
      <NumberField v-model="bonus" label="Modifier" />
    </div>
  </CastFrame>
</template>
