<script setup lang="ts">
import { X } from '@lucide/vue'
import { computed } from 'vue'
import { makeTime, TIMES_OF_DAY } from '@shared/base/time-of-day'
import { DAY } from '@shared/base/units'
import { dueByDay } from '@shared/features/previews/coming-up'
import { dayIndex, nameOfDay } from '@shared/world/clock/dates'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import { useDialog } from '../dialogs/dialog'
import FormDialog from '../dialogs/FormDialog.vue'
import { useUnsent } from '../dialogs/unsent'
import AlarmDialog from '../effects/AlarmDialog.vue'

const { day } = defineProps<{ day: number }>()
const campaign = useCampaign()
const acts = useActs()
const screen = useScreen()
const dialog = useDialog()
const text = useUnsent(`note for day ${day}`, '')
const ahead = computed(() => day - dayIndex(campaign.value.clock))

const entries = computed(() => [
  ...Object.values(campaign.value.alarms)
    .filter(({ at }) => dayIndex(at) === day)
    .map(({ id, at, name }) => ({
      id,
      words: `${makeTime(at)} ${name}`,
      remove: () => acts.give({ type: 'dismiss', what: id }),
    })),
  ...Object.values(campaign.value.dayNotes)
    .filter((note) => note.day === day)
    .map(({ id, text: words }) => ({
      id,
      words,
      remove: () => acts.give({ type: 'removeDayNote', note: id }),
    })),
])

const addNote = (then?: () => void): Promise<void> =>
  acts.submit({ type: 'addDayNote', day, text: text.value }, () => {
    text.value = ''
    then?.()
  })

/** A note that has been typed is written first, as the dialog closes. */
async function advanceToDawn(): Promise<void> {
  if (text.value.trim() !== '') await addNote()
  if (text.value.trim() === '') dialog.submit({ type: 'advanceUntil', at: day * DAY + TIMES_OF_DAY.dawn })
}
</script>

<template>
  <FormDialog
    :title="nameOfDay(campaign.calendar, day).full"
    submit="Add the note"
    :width="34"
    @submit="addNote(dialog.close)"
  >
    <p v-for="{ id, words, remove } in entries" :key="id" class="row">
      <span class="grow">{{ words }}</span>
      <button type="button" class="button slim quiet" :aria-label="`Remove ${words}`" @click="remove">
        <X />
      </button>
    </p>
    <p v-for="({ at, label }, place) in dueByDay(campaign).get(day)" :key="place" class="soft">
      {{ makeTime(at) }} {{ label }}
    </p>
    <label class="field"><span>A note for this day</span><input v-model="text" data-first /></label>
    <template #beside>
      <button v-if="ahead >= 0" type="button" class="button" @click="screen.open(AlarmDialog, { day })">
        Set an alarm
      </button>
      <button v-if="ahead > 0" type="button" class="button" @click="advanceToDawn">
        Advance to its dawn
      </button>
    </template>
  </FormDialog>
</template>
