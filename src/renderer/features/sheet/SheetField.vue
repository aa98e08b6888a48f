<script setup lang="ts">
import { computed, ref } from 'vue'
import type { Explained } from '@shared/base/explained'
import { COLUMNS } from '@shared/engine/sheets/columns'
import type { SheetField } from '@shared/engine/sheets/sheet'
import { typedEdit } from '@shared/engine/sheets/typed'
import { isAssumed } from '@shared/world/sheets/assumed'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import FigureBox from '../figures/FigureBox.vue'
import { figureInForce } from '../figures/figures'
import { useSheet } from './editing'

/** One value of the sheet, typed as it would be after "set". A system gives `inForce` for a figure of its own. */
const { field } = defineProps<{ field: SheetField; label?: string; inForce?: Explained }>()
const { character, sheet } = useSheet()
const campaign = useCampaign()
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
  <FigureBox
    v-if="column && character"
    class="figure"
    :field="field"
    :label="label ?? column.header"
    :value="column.make(sheet)"
    :save="save"
    :in-force="inForce ?? figureInForce(campaign, character, field)"
    :remark="assumed ? 'assumed' : undefined"
    @input="touched = true"
    @keydown.esc="touched = false"
    @keydown.enter="settle"
    @focusout="settle"
  />
</template>

<style scoped>
/* Room for the offer at the foot of the view. */
.figure :deep(input) {
  scroll-margin-bottom: 5rem;
}
</style>
