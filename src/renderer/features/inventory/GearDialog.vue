<script setup lang="ts">
import { computed, ref, shallowRef, useTemplateRef } from 'vue'
import type { Id } from '@shared/base/fields'
import { modifierWords } from '@shared/world/creatures/modifiers'
import { usualFor } from '@shared/world/items/gear'
import type { Gear } from '@shared/world/items/model'
import { USUAL_WORN_NAMES } from '@shared/world/items/usual-worn'
import { useDialog } from '../dialogs/dialog'
import FormDialog from '../dialogs/FormDialog.vue'
import ModifiersField from '../effects/ModifiersField.vue'
import NameOffers from '../names/NameOffers.vue'

const { holder, item } = defineProps<{ holder: Id | null; item?: Gear }>()
const dialog = useDialog()
const box = useTemplateRef<HTMLInputElement>('box')
const name = ref(item?.name ?? '')
const modifiers = shallowRef(item?.modifiers ?? [])
const worn = ref(true)

const hint = computed(() => {
  if (item || modifiers.value.length > 0) return undefined
  const usual = usualFor(name.value).map(modifierWords).join(', ')
  return usual
    ? `Left blank, it gives ${usual}.`
    : 'Left blank, it changes no figure. A usual item needs only its name and plus, as in “Cloak of Resistance +1”.'
})

/** Its plus is typed next. */
function pick(usual: string): void {
  name.value = usual
  box.value?.focus()
}

function save(): void {
  const words = { name: name.value, modifiers: modifiers.value.length > 0 ? modifiers.value : undefined }
  if (item) dialog.submit({ type: 'editGear', item: item.id, name: name.value, modifiers: modifiers.value })
  else if (holder && worn.value) dialog.submit({ type: 'wear', who: holder, ...words })
  else dialog.submit({ type: 'addGear', holder, ...words })
}
</script>

<template>
  <FormDialog :title="item?.name ?? 'A worn item'" :submit="item ? 'Save' : 'Add'" :width="38" @submit="save">
    <label class="field"
      ><span>Name</span><input ref="box" v-model="name" data-first autocomplete="off"
    /></label>
    <ModifiersField v-model="modifiers" :hint="hint" />
    <NameOffers
      v-if="!item"
      class="usual"
      label="The usual items"
      :names="USUAL_WORN_NAMES"
      :typed="name"
      @pick="pick"
    />
    <template v-if="holder && !item" #beside>
      <label class="tick"><input v-model="worn" type="checkbox" /> Put it on</label>
    </template>
  </FormDialog>
</template>

<style scoped>
.usual {
  height: 9.4rem;
  overflow-y: auto;
}
</style>
