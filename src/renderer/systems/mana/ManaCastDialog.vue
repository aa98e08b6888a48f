<script setup lang="ts">
import { computed, ref } from 'vue'
import { makeDuration, type Length } from '@shared/base/duration'
import type { Id } from '@shared/base/fields'
import type { FudgeThrow } from '@shared/base/fudge-dice'
import { isRefusal, type Refusal } from '@shared/base/refusal'
import type { Cast } from '@shared/features/previews/rehearse'
import { betterWay } from '@shared/systems/mana/advice'
import { planCast, workingOf, type CastChoices } from '@shared/systems/mana/cast-plan'
import { castNeeds } from '@shared/systems/mana/explanations'
import { costOf } from '@shared/systems/mana/house-rules'
import type { ManaCharacter } from '@shared/systems/mana/model'
import type { CalledDice } from '@shared/systems/mana/odds'
import { repertoire } from '@shared/systems/mana/repertoire'
import { CHANNELING_STAYS } from '@shared/world/casting/events'
import { curesOnlyOtherDamage } from '@shared/world/casting/instants'
import { isFighting } from '@shared/world/initiative/model'
import { rulesOf } from '@shared/world/spells/facts'
import { typedDuration } from '@shared/world/clock/typed'
import { useCastForm } from '../../features/casting/cast-form'
import CastFrame from '../../features/casting/CastFrame.vue'
import { useProposedCast } from '../../features/casting/proposed-cast'
import { spellOptions } from '../../features/casting/spell-options'
import SpellAim from '../../features/casting/SpellAim.vue'
import { useCampaign } from '../../state/connection'
import NumberField from '../../ui/NumberField.vue'
import CastChoicesRow from './CastChoicesRow.vue'
import CastHazards from './CastHazards.vue'
import CastOdds from './CastOdds.vue'

const { caster } = defineProps<{ caster: ManaCharacter }>()
const campaign = useCampaign()

const { options, spell, aim, bonus, hidden, fields } = useCastForm(caster.id, () =>
  spellOptions(
    campaign.value,
    repertoire(campaign.value, caster).map(({ spell, level }) => ({ name: spell.name, level })),
    caster.magic.recent,
    (level) => `L${level} · ${costOf(campaign.value.rules.mana, level)}`,
  ),
)
const { command } = useProposedCast()
const proposed = command?.type === 'cast' ? command : undefined
const metamagic = ref<string[]>(proposed?.metamagic ?? [])
const heighten = ref(proposed?.heighten)
const from = ref<Id[]>(proposed?.from ?? [])
const taking = ref('')
const hazards = ref<Pick<CastChoices, 'defensively' | 'hurt'>>({ defensively: proposed?.defensively })
const called = ref<CalledDice>({})

const choices = computed((): CastChoices => ({
  ...fields.value,
  ...hazards.value,
  metamagic: metamagic.value,
  heighten: heighten.value,
  from: from.value,
}))
const planned = computed(() => planCast(campaign.value, caster, choices.value))
const plan = computed(() => (isRefusal(planned.value) ? undefined : planned.value))
const working = computed(() => (plan.value && workingOf(caster, plan.value)) ?? undefined)
const listedTime = computed(() => (plan.value?.seconds ? makeDuration(plan.value.seconds) : 'none'))

const advice = computed(() => {
  // It gives odds for dice that are all still to be thrown.
  if (!plan.value || Object.values(called.value).some(Boolean)) return undefined
  return betterWay(campaign.value, caster, choices.value, plan.value)
})

/** Undefined for the time that the spell lists. */
function typedTime(): Length | Refusal | undefined {
  const typed = taking.value.trim()
  if (typed === '') return undefined
  return typed === '0' ? 0 : typedDuration(typed, campaign.value.calendar)
}

function castWith({ roll, total }: { roll?: FudgeThrow; total?: number }): Cast | Refusal {
  const thrown = { ...called.value, roll: typeof roll === 'number' ? roll : undefined, total }
  const time = typedTime()
  return isRefusal(time) ? time : { type: 'cast', who: caster.id, ...choices.value, taking: time, ...thrown }
}
</script>

<template>
  <CastFrame
    v-model="spell"
    :caster="caster.name"
    :options="options"
    :recent="caster.magic.recent"
    :working="working"
    dice="d20"
    :needs="plan && castNeeds(plan)"
    :cast-with="castWith"
  >
    <p v-if="isRefusal(planned)" class="harm">{{ planned.message }}</p>
    <CastOdds v-if="plan" :plan="plan" :called="called" />
    <SpellAim v-model="aim" :working="working" />
    <div class="row">
      <CastChoicesRow
        v-model:metamagic="metamagic"
        v-model:heighten="heighten"
        v-model:from="from"
        :caster="caster"
      />
    </div>
    <CastHazards
      v-model:choices="hazards"
      v-model:called="called"
      :fighting="isFighting(campaign.fight, caster.id)"
    >
      <NumberField v-model="bonus" label="Bonus" />
      <label class="field short"
        ><span>Casting time</span><input v-model="taking" :placeholder="listedTime"
      /></label>
      <label class="tick small"><input v-model="hidden" type="checkbox" /> Hidden from the players</label>
    </CastHazards>
    <template v-if="plan">
      <p v-for="{ message } in plan.objections" :key="message" class="harm">{{ message }}</p>
      <p v-if="plan.spell && curesOnlyOtherDamage(rulesOf(plan.spell).outcomes)" class="harm small">
        {{ CHANNELING_STAYS }}
      </p>
      <p v-if="advice" class="soft small">{{ advice }}</p>
    </template>
  </CastFrame>
</template>
