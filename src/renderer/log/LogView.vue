<script setup lang="ts">
import { refDebounced } from '@vueuse/core'
import { computed, ref } from 'vue'
import { dayIndex, nameOfDay } from '@shared/calendar/dates'
import type { Id } from '@shared/campaign/fields'
import { everyone } from '@shared/campaign/model'
import { FORMATS } from '@shared/exports/formats'
import { LOG_KINDS, type LogFilter, type LogKind } from '@shared/log/filter'
import { DAY } from '@shared/time/units'
import { useCampaign } from '../app/connection'
import { useExporting } from '../files/exporting'
import ActionButton from '../ui/ActionButton.vue'
import NumberField from '../ui/NumberField.vue'
import { optionsOf } from '../ui/options'
import SelectField from '../ui/SelectField.vue'
import { useLogPages } from './log-pages'
import LogList from './LogList.vue'

const ANY = { value: undefined, label: 'Any' }

const campaign = useCampaign()
const { save } = useExporting()
const typed = ref('')
const text = refDebounced(typed, 150)
const who = ref<Id>()
const kind = ref<LogKind>()
const [firstDay, lastDay] = [ref<number>(), ref<number>()]

const startOf = (day: number | undefined, later = 0): number | undefined =>
  day === undefined ? undefined : (Math.floor(day) - 1 + later) * DAY
const filter = computed((): LogFilter => ({
  text: text.value || undefined,
  who: who.value,
  kind: kind.value,
  from: startOf(firstDay.value),
  to: startOf(lastDay.value, 1),
}))
const { entries, readOlder } = useLogPages(() => filter.value)

const today = computed(() => dayIndex(campaign.value.clock) + 1)
const dateOf = (day: number): string => nameOfDay(campaign.value.calendar, Math.floor(day) - 1).full
</script>

<template>
  <div class="view">
    <h2 class="unseen">The whole log</h2>
    <div class="row bottom">
      <label class="field grow"><span>Search</span><input v-model="typed" type="search" /></label>
      <SelectField
        v-model="who"
        class="who"
        label="About"
        :options="[ANY, ...everyone(campaign).map(({ id, name }) => ({ value: id, label: name }))]"
      />
      <SelectField v-model="kind" label="Kind" :options="[ANY, ...optionsOf(LOG_KINDS)]" />
      <NumberField v-model="firstDay" label="From day" placeholder="1" />
      <NumberField v-model="lastDay" label="To day" :placeholder="today" />
    </div>
    <div class="row">
      <span class="soft small grow">{{ dateOf(firstDay ?? 1) }} to {{ dateOf(lastDay ?? today) }}</span>
      <ActionButton action="beginPlay" class="slim" />
      <button
        v-for="format in ['recap', 'log-md', 'log-csv'] as const"
        :key="format"
        class="button slim"
        @click="save(format, filter)"
      >
        {{ FORMATS[format].label }}
      </button>
    </div>
    <LogList :entries="entries" label="The whole log" @older="readOlder">No entry matches.</LogList>
  </div>
</template>

<style scoped>
.view {
  display: flex;
  flex-direction: column;
  gap: 0.6rem;
  height: 100%;
  min-height: 28rem;
}

.who {
  max-width: 10rem;
}
</style>
