<script setup lang="ts">
import { ref, shallowRef } from 'vue'
import { makeDuration } from '@shared/base/duration'
import type { Id } from '@shared/base/fields'
import { isRefusal } from '@shared/base/refusal'
import { allOf } from '@shared/base/words'
import { typedDuration } from '@shared/world/clock/typed'
import { secondsLeft, type Effect } from '@shared/world/effects/model'
import { isHiddenTurn } from '@shared/world/initiative/sight'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import { useDialog } from '../dialogs/dialog'
import FormDialog from '../dialogs/FormDialog.vue'
import TargetPicker from '../names/TargetPicker.vue'

/** Edits `effect`, or starts one. */
const { effect, on = [] } = defineProps<{ effect?: Effect; on?: Id[] }>()
const campaign = useCampaign()
const acts = useActs()
const dialog = useDialog()

const left = effect ? makeDuration(secondsLeft(effect, campaign.value.clock)) : undefined
const name = ref(effect?.name ?? '')
const length = ref(left ?? '')
const targets = shallowRef(effect?.on ?? on)
const hidden = ref(effect?.hidden ?? isHiddenTurn(campaign.value.fight))

function save(then = dialog.close): void {
  const seconds = length.value === left ? undefined : typedDuration(length.value, campaign.value.calendar)
  const fields = { name: name.value, on: targets.value, hidden: hidden.value }
  if (isRefusal(seconds)) acts.complain(seconds)
  else if (effect) void acts.submit({ type: 'editEffect', effect: effect.id, seconds, ...fields }, then)
  else void acts.submit({ type: 'addEffect', seconds: seconds ?? 0, ...fields }, then)
}

function pause({ id, paused, ...was }: Effect): void {
  const edited =
    length.value !== left ||
    name.value !== was.name ||
    targets.value !== was.on ||
    hidden.value !== was.hidden
  const toggle = (): void =>
    void acts.give({ type: 'pauseEffect', effect: id, paused: paused === null }).then(dialog.close)
  if (edited) save(toggle)
  else toggle()
}
</script>

<template>
  <FormDialog :title="effect?.name ?? 'A timed effect'" :submit="effect ? 'Save' : 'Start'" @submit="save()">
    <div class="row">
      <label class="field grow"
        ><span>Name</span><input v-model="name" data-first placeholder="Torch"
      /></label>
      <label class="field"
        ><span>{{ effect ? 'Time left' : 'Lasts' }}</span
        ><input v-model="length" placeholder="3r, 10m, 1h"
      /></label>
    </div>
    <TargetPicker v-model="targets" label="On" />
    <p v-if="effect?.absent?.length" class="soft">On {{ allOf(effect.absent) }}, no longer in a fight.</p>
    <label class="tick"><input v-model="hidden" type="checkbox" /> Hidden from the players</label>
    <template v-if="effect" #beside>
      <button type="button" class="button" @click="pause(effect)">
        {{ effect.paused === null ? 'Pause' : 'Let it run' }}
      </button>
      <button type="button" class="button" @click="dialog.submit({ type: 'dismiss', what: effect.id })">
        End it now
      </button>
    </template>
  </FormDialog>
</template>
