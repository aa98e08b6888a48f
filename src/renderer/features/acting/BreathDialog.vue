<script setup lang="ts">
import { computed, reactive, ref } from 'vue'
import { makeDiceSum, type Amount } from '@shared/base/dice-sum'
import type { Id } from '@shared/base/fields'
import { signed } from '@shared/base/words'
import type { Breath } from '@shared/world/attacks/specials'
import { DAMAGE_KINDS, type DamageKind } from '@shared/world/creatures/harms'
import { creaturesOf } from '@shared/world/creatures/people'
import { statOf } from '@shared/world/creatures/stats'
import { useCampaign } from '../../state/connection'
import AmountField from '../../ui/AmountField.vue'
import NumberField from '../../ui/NumberField.vue'
import { optionsOf } from '../../ui/options'
import SegmentedChoice from '../../ui/SegmentedChoice.vue'
import SelectField from '../../ui/SelectField.vue'
import CastTargets from '../casting/CastTargets.vue'
import { useDialog } from '../dialogs/dialog'
import DialogFrame from '../dialogs/DialogFrame.vue'

const SAVES = ['roll', 'failed', 'saved'] as const
type Save = (typeof SAVES)[number]
const KINDS = optionsOf(['plain', ...DAMAGE_KINDS] as const)

const { who, breath } = defineProps<{ who: Id; breath: Breath }>()
const campaign = useCampaign()
const dialog = useDialog()
const amount = ref<Amount | undefined>(breath.damage && makeDiceSum(breath.damage.sum))
const kind = ref<DamageKind | 'plain'>(breath.damage?.kind ?? 'plain')
const dc = ref(breath.dc)
const on = ref<Id[]>([])
const said = reactive<Record<Id, Save>>({})

/** A save whose bonus is not known cannot be rolled. */
const caught = computed(() =>
  creaturesOf(campaign.value, on.value).map((one) => {
    const reflex = statOf(one, 'reflex')
    const choices = SAVES.filter((save) => reflex !== null || save !== 'roll')
    return { id: one.id, name: one.name, reflex, choices, save: said[one.id] ?? choices[0] }
  }),
)
const thoseWho = (did: Save): Id[] => caught.value.filter(({ save }) => save === did).map(({ id }) => id)

function breathe(): void {
  dialog.submit({
    type: 'breathe',
    who,
    on: on.value,
    amount: amount.value ?? 0,
    of: kind.value === 'plain' ? undefined : kind.value,
    dc: dc.value ?? 0,
    saved: thoseWho('saved'),
    failed: thoseWho('failed'),
  })
}
</script>

<template>
  <DialogFrame :title="`${campaign.foes[who]?.name ?? 'A foe'} breathes`" :width="40" beside-order>
    <form class="breath" @submit.prevent="breathe">
      <div class="row bottom">
        <AmountField v-model="amount" label="Damage" placeholder="6d6" required />
        <SelectField v-model="kind" label="Kind" :options="KINDS" />
        <NumberField v-model="dc" label="Reflex DC" required />
        <span class="grow" />
        <button class="button primary">Breathe <kbd aria-hidden="true">↵</kbd></button>
      </div>
      <CastTargets v-model="on" :by="campaign.foes[who]" />
      <div class="saves">
        <div v-for="{ id, name, reflex, choices, save } in caught" :key="id" class="row">
          <span class="grow clip">{{ name }}</span>
          <span class="soft small">Reflex {{ reflex ? signed(reflex.value) : 'not known' }}</span>
          <SegmentedChoice
            :label="`${name}’s save`"
            :options="optionsOf(choices)"
            :chosen="save"
            @choose="said[id] = $event"
          />
        </div>
      </div>
    </form>
  </DialogFrame>
</template>

<style scoped>
.breath {
  display: grid;
  gap: 0.4rem;
}

/* It keeps its height, so that the targets stay under the pointer. */
.saves {
  align-content: start;
  display: grid;
  gap: 0.25rem;
  height: 12.5rem;
  overflow-y: auto;
}
</style>
