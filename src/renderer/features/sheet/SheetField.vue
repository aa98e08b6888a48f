<script setup lang="ts">
import { computed, ref } from 'vue'
import { COLUMNS } from '@shared/engine/sheets/columns'
import type { SheetField } from '@shared/engine/sheets/sheet'
import { typedEdit } from '@shared/engine/sheets/typed'
import { isAssumed } from '@shared/world/sheets/assumed'
import { useActs } from '../../state/acts'
import LiveField from '../../ui/LiveField.vue'
import { useSheet } from './editing'

/** One value of the sheet, typed as it would be after "set". */
const { field } = defineProps<{ field: SheetField; label?: string }>()
const { character, sheet } = useSheet()
const acts = useActs()
const column = computed(() => COLUMNS.find((known) => known.field === field))
const assumed = computed(() => character.value !== undefined && isAssumed(character.value, field))

async function save(text: string): Promise<void> {
  if (!character.value || !column.value) return
  const edit = acts.accepted(typedEdit(character.value, column.value, text))
  if (edit) await acts.give(edit)
}

const touched = ref(false)

/** An assumed figure that is typed again just as it stood is no change to the box, but it stops following. */
function settle({ target }: Event): void {
  const text = (target as HTMLInputElement).value.trim()
  const isSame = text === column.value?.make(sheet.value)
  if (touched.value && isSame && assumed.value) void save(text)
  touched.value = false
}
</script>

<template>
  <div
    v-if="column"
    class="figure"
    @input="touched = true"
    @keydown.esc="touched = false"
    @keydown.enter="settle"
    @focusout="settle"
  >
    <LiveField :label="label ?? column.header" :value="column.make(sheet)" :save="save" />
    <span v-if="assumed" class="assumed soft">assumed</span>
  </div>
</template>

<style scoped>
.figure {
  align-self: start;
  min-width: 0;
  position: relative;
}

/* Room for the offer at the foot of the view. */
.figure :deep(input) {
  scroll-margin-bottom: 5rem;
}

.short {
  width: 6.5rem;
}

.assumed {
  bottom: 0.5rem;
  font-size: 0.7rem;
  font-style: italic;
  pointer-events: none;
  position: absolute;
  right: 0.4rem;
}
</style>
