<script setup lang="ts">
import { computed } from 'vue'
import { isRefusal } from '@shared/campaign/refusal'
import { COLUMNS } from '@shared/party/columns'
import type { SheetField } from '@shared/party/sheet'
import { useOrders } from '../app/orders'
import LiveField from '../ui/LiveField.vue'
import { useSheet } from './editing'

/** One value of the sheet, typed as it would be in the party's spreadsheet. */
const { field } = defineProps<{ field: SheetField; label?: string }>()
const { sheet, edit } = useSheet()
const orders = useOrders()
const column = computed(() => COLUMNS.find((known) => known.field === field))

async function save(text: string): Promise<void> {
  const value = column.value?.parse(text)
  if (isRefusal(value)) orders.complain(value)
  else await edit({ [field]: value })
}
</script>

<template>
  <LiveField v-if="column" :label="label ?? column.header" :value="column.make(sheet)" :save="save" />
</template>
