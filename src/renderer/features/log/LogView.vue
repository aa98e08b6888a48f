<script setup lang="ts">
import { LIMITS } from '@shared/base/limits'
import { storeToRefs } from 'pinia'
import { computed } from 'vue'
import { FORMATS } from '@shared/features/exports/formats'
import { narrows } from '@shared/features/log/filter'
import { LOG_KINDS } from '@shared/kernel/event'
import { dayIndex, nameOfDay } from '@shared/world/clock/dates'
import { everyone } from '@shared/world/creatures/roster'
import { useCampaign } from '../../state/connection'
import NumberField from '../../ui/NumberField.vue'
import { ANY, optionsOf } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'
import ActionButton from '../actions/ActionButton.vue'
import { useExporting } from '../files/exporting'
import { useLogPages } from './log-pages'
import { useLogSearch } from './log-search'
import LogList from './LogList.vue'

const campaign = useCampaign()
const { save } = useExporting()
const search = useLogSearch()
const { typed, who, kind, firstDay, lastDay, sought, filter } = storeToRefs(search)
const { entries, readOlder } = useLogPages(() => filter.value)

const today = computed(() => dayIndex(campaign.value.clock) + 1)
const dateOf = (day: number): string => nameOfDay(campaign.value.calendar, Math.floor(day) - 1).full
</script>

<template>
  <div class="view">
    <h2 class="unseen">The whole log</h2>
    <div class="row bottom">
      <label class="field grow"
        ><span>Search</span><input v-model="typed" type="search" data-search :maxlength="LIMITS.lineLength"
      /></label>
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
      <button v-if="narrows(filter)" class="button slim" @click="search.clear">Show all</button>
      <ActionButton action="beginPlay" class="slim" />
      <ActionButton action="recap" class="slim">Recap</ActionButton>
      <button
        v-for="format in ['log-md', 'log-csv'] as const"
        :key="format"
        class="button slim"
        @click="save(format, filter)"
      >
        {{ FORMATS[format].label }}
      </button>
    </div>
    <LogList
      :key="JSON.stringify(filter)"
      :entries="entries"
      label="The whole log"
      :sought="narrows(filter) ? undefined : sought"
      @older="readOlder"
      @found="sought = undefined"
      >No entry matches.</LogList
    >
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
