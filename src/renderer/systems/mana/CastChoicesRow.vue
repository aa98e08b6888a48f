<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@shared/base/fields'
import { hasFeat } from '@shared/systems/mana/classes'
import { HEIGHTEN, metamagicFeats } from '@shared/systems/mana/metamagic'
import type { ManaCharacter } from '@shared/systems/mana/model'
import { usableItems } from '@shared/systems/mana/payment'
import { manaOf } from '@shared/systems/mana/pool'
import { toggleSource } from '@shared/systems/mana/sources'
import { SPELL_LEVELS } from '@shared/world/spells/model'
import { useCampaign } from '../../state/connection'
import { toggled } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import { marksOf } from './facts'

const { caster } = defineProps<{ caster: ManaCharacter }>()
const metamagic = defineModel<string[]>('metamagic', { required: true })
const heighten = defineModel<number | undefined>('heighten')
const from = defineModel<Id[]>('from', { required: true })
const campaign = useCampaign()

const feats = computed(() =>
  metamagicFeats(campaign.value.rules.mana).filter(({ name }) => hasFeat(caster, name)),
)
const items = computed(() => usableItems(campaign.value, caster))
const HEIGHTS = [
  { value: undefined, label: 'Not heightened' },
  ...SPELL_LEVELS.slice(1).map((value) => ({ value, label: `Heighten to ${value}` })),
]
</script>

<template>
  <div v-if="feats.length > 0 || hasFeat(caster, HEIGHTEN)" class="row" role="group" aria-label="Metamagic">
    <span class="soft small lead">With</span>
    <button
      v-for="{ name, levels } in feats"
      :key="name"
      type="button"
      class="button slim"
      :aria-pressed="metamagic.includes(name)"
      @click="metamagic = toggled(metamagic, name)"
    >
      {{ name }} +{{ levels }}
    </button>
    <SelectField
      v-if="hasFeat(caster, HEIGHTEN)"
      v-model="heighten"
      label="Heighten"
      :options="HEIGHTS"
      bare
    />
  </div>
  <div v-if="items.length > 0" class="row" role="group" aria-label="Paid from">
    <span class="soft small lead">From</span>
    <button type="button" class="button slim" :aria-pressed="from.length === 0" @click="from = []">
      Pool {{ manaOf(caster) }}
    </button>
    <button
      v-for="item in items"
      :key="item.id"
      type="button"
      class="button slim"
      :aria-pressed="from.includes(item.id)"
      @click="from = toggleSource(campaign, from, item)"
    >
      {{ item.name }} {{ item.kind === 'gem' ? item.stored : marksOf(item) }}
    </button>
  </div>
</template>

<style scoped>
.row {
  gap: 0.3rem;
}

.lead {
  width: 2.3rem;
}
</style>
