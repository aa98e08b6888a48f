<script setup lang="ts">
import { reactive } from 'vue'
import type { Id } from '@shared/base/fields'
import type { Item } from '@shared/engine/campaign'
import type { Command } from '@shared/engine/commands'
import { gemCapacity } from '@shared/systems/mana/items'
import FormDialog from '../../features/dialogs/FormDialog.vue'
import { useActs } from '../../state/acts'
import { useScreen } from '../../state/screen'
import NumberField from '../../ui/NumberField.vue'

/** Adds an item, or edits `item`. */
const { kind, holder, item } = defineProps<{ kind: Item['kind']; holder: Id | null; item?: Item }>()
const acts = useActs()
const screen = useScreen()

const form = reactive<
  { name: string } & Partial<Record<'value' | 'stored' | 'drawn' | 'rating' | 'used', number>>
>({
  name: item?.name ?? '',
  ...(item?.kind === 'gem' && { value: item.value, stored: item.stored, drawn: item.drawn }),
  ...(item?.kind === 'adder' && { rating: item.rating, used: item.returns.length }),
})

const opened: Record<string, unknown> = { ...form }

function command(): Command {
  const { name, value = 0, rating = 0 } = form
  // Only what was edited is sent, as the rest may have changed since the dialog opened.
  const edits = Object.fromEntries(Object.entries(form).filter(([field, typed]) => typed !== opened[field]))
  if (item) return { type: 'editManaItem', item: item.id, ...edits }
  return kind === 'gem' ? { type: 'addGem', holder, name, value } : { type: 'addAdder', holder, name, rating }
}
</script>

<template>
  <FormDialog
    :title="item?.name ?? `A new ${kind}`"
    :submit="item ? 'Save' : 'Add'"
    @submit="acts.give(command(), screen.close)"
  >
    <label class="field"><span>Name</span><input v-model="form.name" data-first autocomplete="off" /></label>
    <div v-if="kind === 'gem'" class="row bottom">
      <NumberField v-model="form.value" label="Value, in gp" />
      <template v-if="item">
        <NumberField v-model="form.stored" label="Mana in it" />
        <NumberField v-model="form.drawn" label="Mana drawn" />
      </template>
      <p class="soft">Holds {{ gemCapacity({ value: form.value ?? 0 }) }}</p>
    </div>
    <div v-else class="row">
      <NumberField v-model="form.rating" label="Rating, 1 to 5" />
      <NumberField v-if="item" v-model="form.used" label="Uses spent" />
    </div>
  </FormDialog>
</template>
