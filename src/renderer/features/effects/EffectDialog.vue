<script setup lang="ts">
import { dequal } from 'dequal'
import { ref, shallowRef } from 'vue'
import { makeDuration, type Length } from '@shared/base/duration'
import type { Id } from '@shared/base/fields'
import { isRefusal, type Refusal } from '@shared/base/refusal'
import { allOf, capitalised } from '@shared/base/words'
import { typedDuration } from '@shared/world/clock/typed'
import { CONDITIONS } from '@shared/world/creatures/conditions'
import { LIGHTS, type Light } from '@shared/world/effects/lights'
import { secondsLeft, type Effect } from '@shared/world/effects/model'
import { isHiddenTurn } from '@shared/world/initiative/sight'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import ChipList from '../../ui/ChipList.vue'
import { toggled } from '../../ui/options'
import { useDialog } from '../dialogs/dialog'
import FormDialog from '../dialogs/FormDialog.vue'
import LookUpButton from '../lookup/LookUpButton.vue'
import NamePicker from '../names/NamePicker.vue'
import TargetPicker from '../names/TargetPicker.vue'
import ModifiersField from './ModifiersField.vue'

/** Edits `effect`, or starts one. */
const { effect, on = [] } = defineProps<{ effect?: Effect; on?: Id[] }>()
const campaign = useCampaign()
const acts = useActs()
const dialog = useDialog()

const isTimed = effect !== undefined && effect.endsAt !== null
const left = isTimed ? makeDuration(secondsLeft(effect, campaign.value.clock)) : ''
const name = ref(effect?.name ?? '')
const length = ref(left)
const targets = shallowRef(effect?.on ?? on)
const hidden = ref(effect?.hidden ?? isHiddenTurn(campaign.value.fight))
const modifiers = shallowRef(effect?.modifiers ?? [])
const conditions = shallowRef(effect?.conditions?.map(capitalised) ?? [])

const typedFields = (): Pick<Effect, 'name' | 'on' | 'hidden' | 'modifiers' | 'conditions'> => ({
  name: name.value,
  on: targets.value,
  hidden: hidden.value,
  modifiers: modifiers.value,
  conditions: CONDITIONS.filter((one) => conditions.value.includes(capitalised(one))),
})
const opened = typedFields()

/** Undefined if it is as it was, and null for no end. */
function typedSeconds(): Length | null | undefined | Refusal {
  if (length.value === left) return undefined
  return length.value.trim() === '' ? null : typedDuration(length.value, campaign.value.calendar)
}

function save(then = dialog.close): void {
  const seconds = typedSeconds()
  if (isRefusal(seconds)) acts.complain(seconds)
  else if (effect)
    void acts.submit({ type: 'editEffect', effect: effect.id, seconds, ...typedFields() }, then)
  else void acts.submit({ type: 'addEffect', seconds: seconds ?? undefined, ...typedFields() }, then)
}

function kindle(light: Light): void {
  name.value = light.name
  length.value = makeDuration(light.seconds)
}

function pause({ id, paused }: Effect, { form }: HTMLButtonElement): void {
  if (!form?.reportValidity()) return
  const toggle = (): void =>
    void acts.give({ type: 'pauseEffect', effect: id, paused: paused === null }).then(dialog.close)
  if (length.value !== left || !dequal(opened, typedFields())) save(toggle)
  else toggle()
}
</script>

<template>
  <FormDialog
    :title="effect?.name ?? 'A new effect'"
    :width="36"
    :submit="effect ? 'Save' : 'Start'"
    @submit="save()"
  >
    <div class="row">
      <label class="field grow"
        ><span>Name</span><input v-model="name" data-first placeholder="Torch"
      /></label>
      <label class="field"
        ><span>{{ effect ? 'Time left' : 'Lasts' }}</span
        ><input v-model="length" placeholder="until dismissed, or 3r, 1h"
      /></label>
    </div>
    <div v-if="!effect" class="row" role="group" aria-label="Lights">
      <button
        v-for="light in LIGHTS"
        :key="light.name"
        type="button"
        class="button slim"
        @click="kindle(light)"
      >
        {{ light.name }}, {{ makeDuration(light.seconds) }}
      </button>
    </div>
    <TargetPicker v-model="targets" label="On" />
    <ModifiersField v-model="modifiers" />
    <div class="row">
      <NamePicker
        label="Add a condition"
        :names="CONDITIONS.map(capitalised).filter((one) => !conditions.includes(one))"
        @pick="conditions = [...conditions, $event]"
      />
      <ChipList label="Conditions" :names="conditions" @remove="conditions = toggled(conditions, $event)" />
    </div>
    <p v-if="effect?.grants" class="soft">It also gives {{ effect.grants }}.</p>
    <p v-if="effect?.absent?.length" class="soft">On {{ allOf(effect.absent) }}, no longer in a fight.</p>
    <label class="tick"><input v-model="hidden" type="checkbox" /> Hidden from the players</label>
    <template v-if="effect" #beside>
      <button
        v-if="isTimed"
        type="button"
        class="button"
        @click="pause(effect, $event.currentTarget as HTMLButtonElement)"
      >
        {{ effect.paused === null ? 'Pause' : 'Let it run' }}
      </button>
      <button type="button" class="button" @click="dialog.submit({ type: 'dismiss', what: effect.id })">
        End it now
      </button>
      <LookUpButton :name="effect.name" :among="['condition', 'spell']">Look up</LookUpButton>
    </template>
  </FormDialog>
</template>
