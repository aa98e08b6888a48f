<script setup lang="ts">
import { AlarmClock, ChevronLeft, ChevronRight } from '@lucide/vue'
import { computed, ref, watch } from 'vue'
import { makeTime } from '@shared/base/time-of-day'
import { dueByDay } from '@shared/features/previews/coming-up'
import { pageOf } from '@shared/world/clock/calendar-page'
import { dayIndex, nameOfDay } from '@shared/world/clock/dates'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import CalendarDialog from './CalendarDialog.vue'
import DayDialog from './DayDialog.vue'

const MOST_DUE = 2

const campaign = useCampaign()
const screen = useScreen()
const today = computed(() => dayIndex(campaign.value.clock))
const shown = ref(today.value)
watch(today, () => (shown.value = today.value))

const page = computed(() => pageOf(campaign.value.calendar, shown.value))
const alarms = computed(() => Map.groupBy(Object.values(campaign.value.alarms), ({ at }) => dayIndex(at)))
const notes = computed(() => Map.groupBy(Object.values(campaign.value.dayNotes), ({ day }) => day))
const due = computed(() => dueByDay(campaign.value))
const moreDue = (day: number): number => (due.value.get(day)?.length ?? 0) - MOST_DUE

function turn(by: -1 | 1): void {
  const { days } = page.value
  const edge = by < 0 ? days[0] : days.at(-1)
  shown.value = (edge?.index ?? shown.value) + by
}
</script>

<template>
  <div class="stack">
    <div class="row">
      <button class="button" aria-label="The month before" @click="turn(-1)"><ChevronLeft /></button>
      <button class="button" aria-label="The month after" @click="turn(1)"><ChevronRight /></button>
      <h2 class="grow">{{ page.title }}</h2>
      <button class="button" @click="shown = today">Today</button>
      <button class="button" @click="screen.open(CalendarDialog)">Set the calendar and date</button>
    </div>
    <div class="month" :style="{ gridTemplateColumns: `repeat(${page.columns}, minmax(0, 1fr))` }">
      <span v-for="(weekday, index) in page.weekdays" :key="index" class="eyebrow clip">{{ weekday }}</span>
      <span v-if="page.blanks > 0" :style="{ gridColumn: `span ${page.blanks}` }" />
      <button
        v-for="{ index, number } in page.days"
        :key="index"
        class="card day"
        :class="{ past: index < today }"
        :aria-current="index === today ? 'date' : undefined"
        :title="nameOfDay(campaign.calendar, index).full"
        @click="screen.open(DayDialog, { day: index })"
      >
        <span class="display">{{ number }}</span>
        <span v-for="alarm in alarms.get(index)" :key="alarm.id" class="small clip harm"
          ><AlarmClock /> {{ makeTime(alarm.at) }} {{ alarm.name }}</span
        >
        <span v-for="note in notes.get(index)" :key="note.id" class="small clip">{{ note.text }}</span>
        <span
          v-for="({ label }, place) in due.get(index)?.slice(0, MOST_DUE)"
          :key="place"
          class="small soft due"
          >{{ label }}</span
        >
        <span v-if="moreDue(index) > 0" class="small soft">and {{ moreDue(index) }} more</span>
      </button>
    </div>
  </div>
</template>

<style scoped>
.month {
  display: grid;
  gap: 0.3rem;
}

.day {
  align-content: start;
  display: grid;
  min-height: 5.4rem;
  padding: 0.3rem 0.5rem;
}

.day:hover,
.day[aria-current] {
  border-color: var(--gold);
}

.day[aria-current] {
  background: var(--gold-wash);
}

.past {
  background: none;
  color: var(--soft);
}

.due {
  line-height: 1.2;
  overflow-wrap: anywhere;
}

.display {
  font-size: 1.2rem;
}

.lucide {
  vertical-align: -0.15em;
}
</style>
