<script setup lang="ts">
import { Plus, X } from '@lucide/vue'
import { nextTick, useTemplateRef } from 'vue'
import type { Month } from '@shared/world/clock/calendar'
import { focusAndSelect } from '../../ui/focus'
import NumberField from '../../ui/NumberField.vue'
import SelectField from '../../ui/SelectField.vue'

const KINDS = [
  { value: 'month', label: 'Month' },
  { value: 'festival', label: 'Festival' },
  { value: 'festivalOutsideWeek', label: 'Festival, no weekday' },
] as const

const months = defineModel<Month[]>({ required: true })

const rows = useTemplateRef<HTMLElement>('rows')

async function addAfter(index: number): Promise<void> {
  months.value = months.value.toSpliced(index + 1, 0, {
    name: 'New month',
    days: 30,
    leapDays: 0,
    kind: 'month',
  })
  await nextTick()
  focusAndSelect(rows.value?.children[index + 1]?.querySelector('input'))
}
</script>

<template>
  <div class="months">
    <table>
      <thead>
        <tr>
          <th>Name</th>
          <th>Days</th>
          <th>More in a leap year</th>
          <th colspan="2">Kind</th>
        </tr>
      </thead>
      <tbody ref="rows">
        <tr v-for="(month, index) in months" :key="index">
          <td><input v-model="month.name" :aria-label="`Name of month ${index + 1}`" /></td>
          <td>
            <NumberField
              bare
              :model-value="month.days"
              :label="`Days in ${month.name}`"
              @update:model-value="month.days = $event ?? 0"
            />
          </td>
          <td>
            <NumberField
              bare
              :model-value="month.leapDays"
              :label="`Leap days in ${month.name}`"
              @update:model-value="month.leapDays = $event ?? 0"
            />
          </td>
          <td class="kind">
            <SelectField v-model="month.kind" :label="`Kind of ${month.name}`" :options="KINDS" bare />
          </td>
          <td class="ends">
            <button
              type="button"
              class="button slim quiet"
              :aria-label="`Add after ${month.name}`"
              @click="addAfter(index)"
            >
              <Plus />
            </button>
            <button
              type="button"
              class="button slim quiet"
              :disabled="months.length === 1"
              :aria-label="`Remove ${month.name}`"
              @click="months = months.toSpliced(index, 1)"
            >
              <X />
            </button>
          </td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
.months {
  max-height: 17rem;
  overflow-y: auto;
  position: relative;
}

td {
  border: 0;
  padding: 0.15rem 0.25rem;
}

.kind {
  min-width: 11rem;
}

.ends {
  white-space: nowrap;
}
</style>
