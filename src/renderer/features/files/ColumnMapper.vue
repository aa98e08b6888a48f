<script setup lang="ts">
import { columnFor, COLUMNS } from '@shared/engine/sheets/columns'
import type { ImportPreview } from '@shared/protocol/requests'
import SelectField from '../../ui/SelectField.vue'

const fieldsFor = (header: string): { value: string; label: string }[] => [
  { value: '', label: header && !columnFor(header) ? 'Keep in Notes' : 'Ignore it' },
  ...COLUMNS.map((column) => ({ value: column.field, label: column.header })),
]

const { columns } = defineProps<{
  name: string
  columns: NonNullable<ImportPreview['tables'][number]>
  open: boolean
}>()
const emit = defineEmits<{ map: [mapping: (string | null)[]] }>()

/** A field has one column, so any other that had it gives it up. */
function choose(index: number, field: string): void {
  const freed = columns.map((column) => (column.field === field ? null : column.field))
  emit('map', freed.with(index, field || null))
}
</script>

<template>
  <details :open="open || undefined">
    <summary>
      The columns of {{ name }}: {{ columns.filter(({ field }) => field).length }} of
      {{ columns.length }} used
    </summary>
    <div class="columns">
      <div v-for="({ header, field, example }, index) in columns" :key="index">
        <SelectField
          :label="header || `Column ${index + 1}`"
          :options="fieldsFor(header)"
          :model-value="field ?? ''"
          @update:model-value="choose(index, $event)"
        />
        <p class="soft small clip">{{ example }}</p>
      </div>
    </div>
  </details>
</template>

<style scoped>
summary {
  cursor: pointer;
  min-height: 1.5rem;
}

.columns {
  display: grid;
  gap: 0.5rem;
  grid-template-columns: repeat(auto-fill, minmax(8.5rem, 1fr));
  margin-top: 0.4rem;
}
</style>
