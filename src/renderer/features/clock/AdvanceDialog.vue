<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import { parseLength } from '@shared/base/duration'
import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import { parseTime, TIMES_OF_DAY } from '@shared/base/time-of-day'
import type { Command } from '@shared/engine/commands'
import type { Check } from '@shared/world/clock/checks'
import { useCalendar } from '../../state/connection'
import { useDialog } from '../dialogs/dialog'
import FormDialog from '../dialogs/FormDialog.vue'
import ForesightLines from '../lines/ForesightLines.vue'
import CheckFields from './CheckFields.vue'

const FULL = 'everyone is full'
const calendar = useCalendar()
const dialog = useDialog()
const typed = ref('noon')
const chosen = shallowRef<Check | Refusal>()

const command = computed((): Command | Refusal => {
  const check = chosen.value
  if (isRefusal(check)) return check
  const time = parseTime(typed.value)
  const seconds = parseLength(typed.value.replace(/^\+/, ''), calendar.value)
  if (time !== undefined) return { type: 'advanceTo', time, check }
  if (seconds !== undefined) return { type: 'advance', seconds, check }
  return typed.value.includes('full')
    ? { type: 'advanceUntilFull', check }
    : refuse('time', `“${typed.value}” is neither a time nor a length of time. Try 14:00, dusk, 45m or 2d.`)
})
</script>

<template>
  <FormDialog title="Advance the clock" submit="Advance" @submit="dialog.submit(command)">
    <label class="field"><span>To a time, or by a while</span><input v-model="typed" data-first /></label>
    <div class="row">
      <button
        v-for="word in [...Object.keys(TIMES_OF_DAY), FULL]"
        :key="word"
        type="button"
        class="button slim"
        :aria-pressed="typed === word"
        @click="typed = word"
      >
        {{ word }}
      </button>
    </div>
    <CheckFields @chosen="chosen = $event" />
    <div class="card foreseen">
      <p v-if="isRefusal(command)" class="soft">{{ command.message }}</p>
      <ForesightLines v-else :command="command" />
    </div>
  </FormDialog>
</template>
