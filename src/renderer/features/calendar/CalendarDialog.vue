<script setup lang="ts">
import { dequal } from 'dequal'
import { computed, reactive, ref, watch } from 'vue'
import { makeList, parseList } from '@shared/base/cells'
import { GREGORIAN, type Reckoning } from '@shared/world/clock/calendar'
import { dateAt, dayIndex, weekPosition } from '@shared/world/clock/dates'
import { useCampaign } from '../../state/connection'
import NumberField from '../../ui/NumberField.vue'
import SegmentedChoice from '../../ui/SegmentedChoice.vue'
import SelectField from '../../ui/SelectField.vue'
import { useDialog } from '../dialogs/dialog'
import FormDialog from '../dialogs/FormDialog.vue'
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

const dialog = useDialog()
const { calendar, clock } = useCampaign().value
const now = dayIndex(clock) + calendar.offset
const date = calendar.reckoning ? dateAt(calendar.reckoning, now) : { year: 1000, month: 0, day: 1 }

const kind = ref(kindOf(calendar.reckoning))
const own = reactive(structuredClone(calendar.reckoning ?? GREGORIAN))
const week = ref(makeList(own.weekdays))
const dayNumber = ref(calendar.reckoning ? dayIndex(clock) + 1 : now + 1)
const today = reactive({
  ...date,
  weekday: calendar.reckoning ? weekPosition(calendar.reckoning, calendar.firstWeekday, date) : 0,
})

// Today keeps its month as others are added and removed around it.
watch(
  () => own.months,
  (months, before) => {
    const place = months.findIndex((month) => month === before[today.month])
    today.month = Math.max(0, place)
  },
)

const reckoning = computed((): Reckoning | null => {
  if (kind.value === 'plain') return null
  return kind.value === 'gregorian' ? GREGORIAN : { ...own, weekdays: parseList(week.value) }
})
const numbered = (labels: string[]): { value: number; label: string }[] =>
  labels.map((label, value) => ({ value, label }))

function save(): void {
  const chosen = reckoning.value
    ? { ...today, weekday: kind.value === 'own' ? today.weekday : undefined }
    : { day: dayNumber.value }
  dialog.submit({ type: 'setCalendar', reckoning: reckoning.value, today: chosen })
}
</script>

<template>
  <FormDialog title="The calendar" submit="Set" :width="44" @submit="save">
    <SegmentedChoice label="Kind of calendar" :options="KINDS" :chosen="kind" @choose="kind = $event" />
    <template v-if="kind === 'own'">
      <MonthsEditor v-model="own.months" />
      <label class="field"><span>Weekdays</span><input v-model="week" /></label>
      <div class="row">
        <NumberField v-model="own.leap.every" label="Leap year every" />
        <NumberField v-model="own.leap.skip" label="but not every" />
        <NumberField v-model="own.leap.keep" label="unless every" />
        <label class="field short"><span>Era</span><input v-model="own.era" /></label>
        <span class="soft small">0 is never.</span>
      </div>
    </template>
    <fieldset class="row">
      <legend class="eyebrow">Today is</legend>
      <template v-if="reckoning">
        <SelectField
          v-if="kind === 'own'"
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
