<script setup lang="ts">
import { computed, ref, watchEffect } from 'vue'
import type { Id } from '@shared/base/fields'
import { isRefusal } from '@shared/base/refusal'
import { count } from '@shared/base/words'
import { GONE } from '@shared/kernel/command'
import { foeWorking, itemWorking } from '@shared/world/casting/free-casts'
import { useCampaign } from '../../state/connection'
import NumberField from '../../ui/NumberField.vue'
import { useAim } from './aim'
import CastLayout from './CastLayout.vue'
import { useCasting } from './review'
import { everySpell } from './spell-options'
import SpellAim from './SpellAim.vue'

/** A spell that needs no mana and no check: a foe's own, or the one in a wand, a scroll or a potion. */
const { from } = defineProps<{ from: { foe: Id } | { item: Id } }>()
const campaign = useCampaign()
const { rolled, send } = useCasting()
const spell = ref<string>()
const casterLevel = ref<number>()
const saveDc = ref<number>()

const item = computed(() => {
  const held = 'item' in from ? campaign.value.items[from.item] : undefined
  return held?.kind === 'charged' ? held : undefined
})
const options = computed(() => ('foe' in from ? everySpell(campaign.value) : undefined))
const asked = computed(() => ({
  spell: spell.value ?? '',
  casterLevel: casterLevel.value,
  saveDc: saveDc.value,
}))
const found = computed(() => {
  if ('foe' in from) return foeWorking(campaign.value, { who: from.foe, ...asked.value })
  const user = campaign.value.characters[item.value?.holder ?? '']
  return item.value && user ? itemWorking(campaign.value, item.value, user) : GONE
})
const working = computed(() => (isRefusal(found.value) ? undefined : found.value))
const drinker = item.value?.form === 'potion' ? item.value.holder : null
const aim = useAim(() => working.value?.spell, drinker ? [drinker] : undefined)
// A potion is one draught, so whoever is picked has it instead.
watchEffect(() => {
  const { on = [] } = aim.value
  if (drinker && on.length > 1) aim.value.on = on.slice(-1)
})

const title = computed(() =>
  'foe' in from
    ? `${campaign.value.foes[from.foe]?.name ?? 'A foe'} casts ${spell.value ?? '…'}`
    : `${working.value?.caster.name ?? 'Nobody'} uses ${item.value?.name ?? 'it'}`,
)

function submit(): void {
  const landing = { ...aim.value, review: true }
  if ('foe' in from) send({ type: 'castAsFoe', who: from.foe, ...asked.value, ...landing })
  else send({ type: 'useItem', item: from.item, ...landing })
}
</script>

<template>
  <CastLayout
    v-model="spell"
    :title="title"
    :options="options"
    :working="working"
    :rolled="rolled"
    @submit="submit"
  >
    <div v-if="options" class="row bottom">
      <NumberField v-model="casterLevel" label="Caster level" :placeholder="working?.casterLevel" />
      <NumberField v-model="saveDc" label="Save DC" :placeholder="working?.d20?.saveDc" />
      <p class="grow soft small">
        Left blank, they follow from its Hit Dice and its best of Int, Wis and Cha.
      </p>
    </div>
    <p v-else-if="item && working" class="row terms">
      <span>caster level {{ working.casterLevel }}</span>
      <span class="price">{{ item.form === 'wand' ? count(item.left, 'charge') : item.left }} left</span>
    </p>
    <p v-if="isRefusal(found) && (spell || !options)" class="harm">{{ found.message }}</p>
    <SpellAim v-model="aim" :working="working" />
    <template #foot>
      <div class="row">
        <span class="grow" />
        <button class="button primary" :disabled="!working">
          {{ options ? 'Cast' : 'Use it' }} <kbd aria-hidden="true">↵</kbd>
        </button>
      </div>
    </template>
  </CastLayout>
</template>
