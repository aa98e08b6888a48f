<script setup lang="ts">
import { computed, ref, shallowRef } from 'vue'
import type { Id } from '@shared/base/fields'
import { signed } from '@shared/base/words'
import { modifierWords } from '@shared/world/creatures/modifiers'
import { followedModifiers, usualFor } from '@shared/world/items/gear'
import type { Gear } from '@shared/world/items/model'
import { USUAL_WORN_NAMES } from '@shared/world/items/usual-worn'
import NumberField from '../../ui/NumberField.vue'
import { useDialog } from '../dialogs/dialog'
import FormDialog from '../dialogs/FormDialog.vue'
import ModifiersField from '../effects/ModifiersField.vue'
import NameOffers from '../names/NameOffers.vue'

const { holder, item } = defineProps<{ holder: Id | null; item?: Gear }>()
const dialog = useDialog()
const name = ref(item?.name ?? '')
const modifiers = shallowRef(item?.modifiers ?? [])
const plus = ref<number>()
const called = computed(() => (plus.value ? `${name.value.trim()} ${signed(plus.value)}` : name.value))
const worn = ref(true)

const hint = computed(() => {
  const followed = item && followedModifiers(item, { name: name.value, modifiers: modifiers.value })
  if (followed) return `By its new name, it will give ${followed.map(modifierWords).join(', ')}.`
  if (item || modifiers.value.length > 0) return undefined
  const usual = usualFor(called.value).map(modifierWords).join(', ')
  return usual
    ? `Left blank, it gives ${usual}.`
    : 'Left blank, it changes no figure. A usual item needs only its name and plus.'
})

function save(): void {
  const words = { name: called.value, modifiers: modifiers.value.length > 0 ? modifiers.value : undefined }
  if (item) dialog.submit({ type: 'editGear', item: item.id, name: name.value, modifiers: modifiers.value })
  else if (holder && worn.value) dialog.submit({ type: 'wear', who: holder, ...words })
  else dialog.submit({ type: 'addGear', holder, ...words })
}
</script>

<template>
  <FormDialog :title="item?.name ?? 'A worn item'" :submit="item ? 'Save' : 'Add'" :width="38" @submit="save">
    <div class="row">
      <label class="field grow"
        ><span>Name</span><input v-model="name" data-first autocomplete="off"
      /></label>
      <NumberField v-if="!item" v-model="plus" label="Plus" />
    </div>
    <ModifiersField v-model="modifiers" :hint="hint" />
    <NameOffers
      v-if="!item"
      class="usual"
      label="The usual items"
      :names="USUAL_WORN_NAMES"
      :typed="name"
      @pick="name = $event"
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
