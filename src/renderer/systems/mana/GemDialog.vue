<script setup lang="ts">
import { reactive } from 'vue'
import type { Id } from '@shared/base/fields'
import { gemCapacity } from '@shared/systems/mana/items'
import type { Gem } from '@shared/systems/mana/model'
import { useDialog } from '../../features/dialogs/dialog'
import FormDialog from '../../features/dialogs/FormDialog.vue'
import { editsTo } from '../../ui/edits'
import NumberField from '../../ui/NumberField.vue'

const { holder, item } = defineProps<{ holder: Id | null; item?: Gem }>()
const dialog = useDialog()
const opened = { name: item?.name ?? '', value: item?.value, stored: item?.stored, drawn: item?.drawn }
const form = reactive({ ...opened })

function save(): void {
  if (item) dialog.submit({ type: 'editManaItem', item: item.id, ...editsTo(opened, form) })
  else dialog.submit({ type: 'addGem', holder, name: form.name, value: form.value ?? 0 })
}
</script>

<template>
  <FormDialog :title="item?.name ?? 'A new gem'" :submit="item ? 'Save' : 'Add'" @submit="save">
    <label class="field"><span>Name</span><input v-model="form.name" data-first autocomplete="off" /></label>
    <div class="row bottom">
      <NumberField v-model="form.value" label="Value, in gp" />
      <template v-if="item">
        <NumberField v-model="form.stored" label="Mana in it" />
        <NumberField v-model="form.drawn" label="Mana drawn" />
      </template>
      <p class="soft">Holds {{ gemCapacity({ value: form.value ?? 0 }) }}</p>
    </div>
  </FormDialog>
</template>
