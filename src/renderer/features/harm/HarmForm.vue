<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import type { Amount } from '@shared/base/dice-sum'
import type { Command } from '@shared/engine/commands'
import { playsD20 } from '@shared/engine/systems'
import { isDying, isWeakened } from '@shared/world/creatures/body'
import { defencesOf } from '@shared/world/creatures/immunities'
import type { Creature } from '@shared/world/creatures/model'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import AmountField from '../../ui/AmountField.vue'
import SelectField from '../../ui/SelectField.vue'
import { HARM_KINDS, PLAIN_HARM } from './harm-kinds'

const { creature } = defineProps<{ creature: Creature; first?: boolean }>()
const emit = defineEmits<{ done: [] }>()
const acts = useActs()
const campaign = useCampaign()
const hasD20 = computed(() => playsD20(campaign.value))
const kinds = computed(() =>
  HARM_KINDS.filter(({ toHitPoints }) => toHitPoints || hasD20.value).map(({ label }) => ({
    value: label,
    label,
  })),
)
const form = useTemplateRef<HTMLFormElement>('form')
const amount = ref<Amount>()
const half = ref(false)
const reduced = ref(false)
const reduction = computed(() => defencesOf(creature).reduction)
const chosen = ref(PLAIN_HARM.label)
const kind = computed(() => HARM_KINDS.find(({ label }) => label === chosen.value) ?? PLAIN_HARM)
const who = computed(() => [creature.id])

function done(): void {
  amount.value = undefined
  half.value = false
  reduced.value = false
  chosen.value = PLAIN_HARM.label
  emit('done')
}

const send = (command: Command): Promise<void> => acts.submit(command, done)

function harm(): void {
  const command = kind.value.command(who.value, amount.value ?? 0, half.value)
  void send(command.type === 'damage' && reduced.value ? { ...command, reduced: true } : command)
}

function mend(type: 'heal' | 'giveTemporary'): void {
  if (form.value?.reportValidity()) void send({ type, who: who.value, amount: amount.value ?? 0 })
}
</script>

<template>
  <form ref="form" class="row bottom" @submit.prevent="harm">
    <div class="row bottom">
      <AmountField v-model="amount" label="Amount" placeholder="7, 2d6+3" :data-first="first || undefined" />
      <SelectField v-model="chosen" label="Kind" :options="kinds" />
      <label v-if="kind.toHitPoints" class="tick"><input v-model="half" type="checkbox" /> Half</label>
      <label v-if="kind.toHitPoints && reduction" class="tick"
        ><input v-model="reduced" type="checkbox" /> Less DR {{ reduction }}</label
      >
    </div>
    <div class="row">
      <button class="button">Damage <kbd aria-hidden="true">↵</kbd></button>
      <template v-if="kind.toHitPoints">
        <button type="button" class="button" @click="mend('heal')">Heal</button>
        <button type="button" class="button" @click="mend('giveTemporary')">Temporary hp</button>
      </template>
      <button v-if="isDying(creature)" type="button" class="button" @click="send({ type: 'stabilise', who })">
        Stabilise
      </button>
      <button
        v-if="isWeakened(creature)"
        type="button"
        class="button"
        @click="send({ type: 'restore', who })"
      >
        Restore scores and levels
      </button>
    </div>
  </form>
</template>

<style scoped>
.tick {
  height: var(--control);
}
</style>
