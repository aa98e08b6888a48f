<script setup lang="ts">
import { dequal } from 'dequal'
import { computed, reactive, ref } from 'vue'
import { makeList, parseList } from '@shared/base/cells'
import { GREGORIAN, type Month, type Reckoning } from '@shared/world/clock/calendar'
import { dateAt, dayIndex, weekPosition } from '@shared/world/clock/dates'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import NumberField from '../../ui/NumberField.vue'
import SegmentedChoice from '../../ui/SegmentedChoice.vue'
import SelectField from '../../ui/SelectField.vue'
import { useDialog } from '../dialogs/dialog'
import FormDialog from '../dialogs/FormDialog.vue'
import ResumedEdits from '../dialogs/ResumedEdits.vue'
import { useUnsentEdits } from '../dialogs/unsent'
import MonthsEditor from './MonthsEditor.vue'

type Kind = 'plain' | 'gregorian' | 'own'
const KINDS: { value: Kind; label: string }[] = [
  { value: 'plain', label: 'Day numbers' },
  { value: 'gregorian', label: 'Gregorian' },
  { value: 'own', label: 'Your own' },
]

function kindOf(reckoning: Reckoning | null): Kind {
  if (!reckoning) return 'plain'
  return dequal(reckoning, GREGORIAN) ? 'gregorian' : 'own'
}

const acts = useActs()
const dialog = useDialog()
const { calendar, clock } = useCampaign().value
const now = dayIndex(clock) + calendar.offset
const date = calendar.reckoning ? dateAt(calendar.reckoning, now) : { year: 1000, month: 0, day: 1 }

const kept = calendar.reckoning ?? GREGORIAN
const { form, isResumed, discard } = useUnsentEdits('calendar', {
  kind: kindOf(calendar.reckoning),
  own: kept,
  week: makeList(kept.weekdays),
})
const dayNumber = ref(calendar.reckoning ? dayIndex(clock) + 1 : now + 1)
const today = reactive({
  ...date,
  weekday: calendar.reckoning ? weekPosition(calendar.reckoning, calendar.firstWeekday, date) : 0,
})

/** Today keeps its month as others are added and removed around it. */
function setMonths(months: Month[]): void {
  const { own } = form.value
  today.month = Math.max(
    0,
    months.findIndex((month) => month === own.months[today.month]),
  )
  own.months = months
}

const reckoning = computed((): Reckoning | null => {
  const { kind, own, week } = form.value
  if (kind === 'plain') return null
  return kind === 'gregorian' ? GREGORIAN : { ...own, weekdays: parseList(week) }
})
const numbered = (labels: string[]): { value: number; label: string }[] =>
  labels.map((label, value) => ({ value, label }))

function save(): void {
  const chosen = reckoning.value
    ? { ...today, weekday: form.value.kind === 'own' ? today.weekday : undefined }
    : { day: dayNumber.value }
  void acts.submit({ type: 'setCalendar', reckoning: reckoning.value, today: chosen }, () => {
    discard()
    dialog.close()
  })
}
</script>

<template>
  <FormDialog title="The calendar" submit="Set" :width="44" @submit="save">
    <ResumedEdits v-if="isResumed" @discard="discard" />
    <SegmentedChoice
      label="Kind of calendar"
      :options="KINDS"
      :chosen="form.kind"
      @choose="form.kind = $event"
    />
    <template v-if="form.kind === 'own'">
      <MonthsEditor :model-value="form.own.months" @update:model-value="setMonths" />
      <label class="field"><span>Weekdays</span><input v-model="form.week" /></label>
      <div class="row">
        <NumberField v-model="form.own.leap.every" label="Leap year every" />
        <NumberField v-model="form.own.leap.skip" label="but not every" />
        <NumberField v-model="form.own.leap.keep" label="unless every" />
        <span class="soft small grow">years. 0 is never.</span>
        <label class="field short"><span>Era</span><input v-model="form.own.era" /></label>
      </div>
    </template>
    <fieldset class="row">
      <legend class="eyebrow">Today is</legend>
      <template v-if="reckoning">
        <SelectField
          v-if="form.kind === 'own'"
          v-model="today.weekday"
          label="Weekday"
          :options="numbered(reckoning.weekdays)"
        />
        <NumberField v-model="today.day" label="Day" />
        <SelectField
          v-model="today.month"
          label="Month"
          :options="numbered(reckoning.months.map(({ name }) => name))"
        />
        <NumberField v-model="today.year" label="Year" />
      </template>
      <NumberField v-else v-model="dayNumber" label="Day" />
    </fieldset>
    <template #beside
      ><p class="soft small">
        This moves no time. If months change, notes and alarms keep their dates.
      </p></template
    >
  </FormDialog>
</template>
