<script setup lang="ts">
import { castNeeds } from '@shared/systems/mana/explanations'
import { computed, ref } from 'vue'
import type { Id } from '@shared/base/fields'
import type { FudgeThrow } from '@shared/base/fudge-dice'
import { isRefusal } from '@shared/base/refusal'
import { betterWay } from '@shared/systems/mana/advice'
import { planCast, type CastChoices } from '@shared/systems/mana/cast-plan'
import { costOf } from '@shared/systems/mana/house-rules'
import type { ManaCharacter } from '@shared/systems/mana/model'
import { repertoire } from '@shared/systems/mana/repertoire'
import { CHANNELING_STAYS } from '@shared/world/casting/events'
import { curesOnlyOtherDamage } from '@shared/world/casting/instants'
import { rulesOf } from '@shared/world/spells/facts'
import { typedDuration } from '@shared/world/clock/typed'
import { useCastForm } from '../../features/casting/cast-form'
import CastFrame from '../../features/casting/CastFrame.vue'
import { spellOptions } from '../../features/casting/spell-options'
import { useDialog } from '../../features/dialogs/dialog'
import TargetPicker from '../../features/names/TargetPicker.vue'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import NumberField from '../../ui/NumberField.vue'
import CastChoicesRow from './CastChoicesRow.vue'
import CastOdds from './CastOdds.vue'

const { caster } = defineProps<{ caster: ManaCharacter }>()
const campaign = useCampaign()
const acts = useActs()
const dialog = useDialog()

const { options, spell, targets, bonus, hidden, fields } = useCastForm(caster.id, () =>
  spellOptions(
    campaign.value,
    repertoire(campaign.value, caster).map(({ spell, level }) => ({ name: spell.name, level })),
    caster.magic.recent,
    (level) => `L${level} · ${costOf(campaign.value.rules.mana, level)}`,
  ),
)
const metamagic = ref<string[]>([])
const heighten = ref<number>()
const from = ref<Id[]>([])
const taking = ref('')

const choices = computed((): CastChoices => ({
  ...fields.value,
  metamagic: metamagic.value,
  heighten: heighten.value,
  from: from.value,
}))
const plan = computed(() => planCast(campaign.value, caster, choices.value))
const advice = computed(
  () => !isRefusal(plan.value) && betterWay(campaign.value, caster, choices.value, plan.value),
)

function cast({ roll, total }: { roll?: FudgeThrow; total?: number }): void {
  const thrown = { roll: typeof roll === 'number' ? roll : undefined, total }
  const time = taking.value.trim() ? typedDuration(taking.value, campaign.value.calendar) : undefined
  if (isRefusal(time)) acts.complain(time)
  else dialog.submit({ type: 'cast', who: caster.id, ...choices.value, taking: time, ...thrown })
}
</script>

<template>
  <CastFrame
    v-model="spell"
    v-model:hidden="hidden"
    :caster="caster.name"
    :options="options"
    dice="d20"
    :needs="isRefusal(plan) ? undefined : castNeeds(plan)"
    @cast="cast"
  >
    <p v-if="isRefusal(plan)" class="harm">{{ plan.message }}</p>
    <template v-else>
      <CastOdds :plan="plan" />
      <p v-for="{ message } in plan.objections" :key="message" class="harm">{{ message }}</p>
      <p v-if="plan.spell && curesOnlyOtherDamage(rulesOf(plan.spell).outcomes)" class="harm small">
        {{ CHANNELING_STAYS }}
      </p>
      <p v-if="advice" class="soft small">{{ advice }}</p>
    </template>
    <CastChoicesRow
      v-model:metamagic="metamagic"
      v-model:heighten="heighten"
      v-model:from="from"
      :caster="caster"
    />
    <div class="row top">
      <TargetPicker v-model="targets" class="grow" label="On (the caster, unless you say)" />
      <NumberField v-model="bonus" label="Bonus" />
      <label class="field short"
        ><span>Casting time</span><input v-model="taking" placeholder="none"
      /></label>
    </div>
  </CastFrame>
</template>
