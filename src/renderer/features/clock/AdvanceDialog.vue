<script setup lang="ts">
import { computed, ref } from 'vue'
import { parseLength } from '@shared/base/duration'
import { refuse } from '@shared/base/refusal'
import { parseTime, TIMES_OF_DAY } from '@shared/base/time-of-day'
import type { Command } from '@shared/engine/commands'
import { useActs } from '../../state/acts'
import { useCalendar } from '../../state/connection'
import { useDialog } from '../dialogs/dialog'
import FormDialog from '../dialogs/FormDialog.vue'
import ForesightLines from '../lines/ForesightLines.vue'

const FULL = 'everyone is full'
const calendar = useCalendar()
const acts = useActs()
const dialog = useDialog()
const typed = ref('noon')

const command = computed((): Command | undefined => {
  const time = parseTime(typed.value)
  const seconds = parseLength(typed.value.replace(/^\+/, ''), calendar.value)
  if (time !== undefined) return { type: 'advanceTo', time }
  if (seconds !== undefined) return { type: 'advance', seconds }
  return typed.value.includes('full') ? { type: 'advanceUntilFull' } : undefined
})

function advance(): void {
  if (command.value) dialog.submit(command.value)
  else acts.complain(refuse('time', `“${typed.value}” is neither a time nor a length of time.`))
}
</script>

<template>
  <FormDialog title="Advance the clock" submit="Advance" @submit="advance">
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
    <div class="card foreseen">
      <ForesightLines :command="command" />
      <p v-if="!command" class="soft">Try 14:00, dusk, 45m or 2d.</p>
    </div>
  </FormDialog>
</template>
