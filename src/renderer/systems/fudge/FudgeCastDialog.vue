<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Amount } from '@shared/base/dice-sum'
import type { Id } from '@shared/base/fields'
import type { FudgeThrow } from '@shared/base/fudge-dice'
import { isRefusal } from '@shared/base/refusal'
import type { Cast } from '@shared/features/previews/rehearse'
import { choicesFor, componentCost, fudgeWorking, planFudgeCast } from '@shared/systems/fudge/cast-plan'
import { degreeWords, fudgeCastNeeds, RITUAL_LENGTH } from '@shared/systems/fudge/explanations'
import { WAYS, type Mage, type Way } from '@shared/systems/fudge/model'
import { mageSpells } from '@shared/systems/fudge/repertoire'
import { closedWays, isRitual } from '@shared/systems/fudge/ways'
import { useCastForm } from '../../features/casting/cast-form'
import CastFrame from '../../features/casting/CastFrame.vue'
import { useProposedCast } from '../../features/casting/proposed-cast'
import { spellOptions } from '../../features/casting/spell-options'
import SpellAim from '../../features/casting/SpellAim.vue'
import { useCampaign } from '../../state/connection'
import NumberField from '../../ui/NumberField.vue'
import FudgeOddsLine from './FudgeOddsLine.vue'
import RitualResult from './RitualResult.vue'
import WayTable from './WayTable.vue'

const { caster } = defineProps<{ caster: Mage }>()
const campaign = useCampaign()

const { options, spell, aim, bonus, hidden, fields } = useCastForm(caster.id, () =>
  spellOptions(
    campaign.value,
    mageSpells(campaign.value, caster),
    caster.magic.recent,
    (level) => `L${level} · ${componentCost(level)}d`,
  ),
)
const way = ref<Way>()
const later = ref(false)
const foresaid = ref<{ called?: Amount; saved?: Id[] }>({})

const outcomes = computed(() =>
  WAYS.map((one) => planFudgeCast(campaign.value, caster, { ...fields.value, ...choicesFor(one) })),
)
const plans = computed(() => outcomes.value.flatMap((one) => (isRefusal(one) ? [] : [one])))
const closed = computed(() => closedWays(campaign.value, caster, plans.value[0]?.spell ?? null))
const plan = computed(() => plans.value.find((one) => one.way === way.value))
const working = computed(() => (plan.value?.spell ? fudgeWorking(caster, plan.value.spell) : undefined))
const ritualSpell = computed(() => (plan.value && isRitual(plan.value.way) ? plan.value.spell : null))
watch(spell, () => (way.value = WAYS.find((one) => !closed.value[one]) ?? 'memory'), { immediate: true })
const { command } = useProposedCast()
const proposedPlan =
  command?.type === 'castFudge' ? planFudgeCast(campaign.value, caster, command) : undefined
if (proposedPlan && !isRefusal(proposedPlan)) way.value = proposedPlan.way

function castWith(thrown: { roll?: FudgeThrow; total?: number }): Cast {
  const how = { ...choicesFor(way.value ?? 'memory'), later: later.value }
  const result = ritualSpell.value ? foresaid.value : {}
  return { type: 'castFudge', who: caster.id, ...fields.value, ...how, ...result, ...thrown }
}
</script>

<template>
  <CastFrame
    v-slot="{ thrown }"
    v-model="spell"
    :caster="caster.name"
    :options="options"
    :recent="caster.magic.recent"
    :working="working"
    dice="4dF"
    :needs="plan && fudgeCastNeeds(plan)"
    :cast-with="castWith"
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
    <SpellAim v-model="aim" :working="working" />
    <div class="row bottom">
      <NumberField v-model="bonus" label="Modifier" />
      <label class="tick small"><input v-model="hidden" type="checkbox" /> Hidden from the players</label>
      <RitualResult
        v-if="plan && ritualSpell"
        :key="ritualSpell.name"
        v-model="foresaid"
        :spell="ritualSpell"
        :aim="aim"
        :degree="degreeWords(plan, isRefusal(thrown) ? {} : thrown)"
      />
    </div>
  </CastFrame>
</template>
