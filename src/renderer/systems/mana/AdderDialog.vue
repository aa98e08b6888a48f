<script setup lang="ts">
import { reactive } from 'vue'
import type { Id } from '@shared/base/fields'
import { adderRating, type Adder } from '@shared/systems/mana/model'
import { useDialog } from '../../features/dialogs/dialog'
import FormDialog from '../../features/dialogs/FormDialog.vue'
import { editsTo } from '../../ui/edits'
import NumberField from '../../ui/NumberField.vue'

const { holder, item } = defineProps<{ holder: Id | null; item?: Adder }>()
const dialog = useDialog()
const opened = { name: item?.name ?? '', rating: item?.rating, used: item?.returns.length }
const form = reactive({ ...opened })

function save(): void {
  if (item) dialog.submit({ type: 'editManaItem', item: item.id, ...editsTo(opened, form) })
  else dialog.submit({ type: 'addAdder', holder, name: form.name, rating: form.rating ?? 0 })
}
</script>

<template>
  <FormDialog :title="item?.name ?? 'A new adder'" :submit="item ? 'Save' : 'Add'" @submit="save">
    <label class="field"><span>Name</span><input v-model="form.name" data-first autocomplete="off" /></label>
    <div class="row">
      <NumberField
        v-model="form.rating"
        :label="`Rating, ${adderRating.minValue} to ${adderRating.maxValue}`"
      />
      <NumberField v-if="item" v-model="form.used" label="Uses spent" />
    </div>
  </FormDialog>
</template>
