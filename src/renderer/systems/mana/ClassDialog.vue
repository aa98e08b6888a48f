<script setup lang="ts">
import { reactive } from 'vue'
import { validate } from '@shared/base/refusal'
import { casterClass, type CasterClass } from '@shared/systems/mana/house-rules'
import { SPELL_LISTS } from '@shared/world/spells/model'
import { useDialog } from '../../features/dialogs/dialog'
import FormDialog from '../../features/dialogs/FormDialog.vue'
import { useActs } from '../../state/acts'
import NumberField from '../../ui/NumberField.vue'
import { optionsOf } from '../../ui/options'
import SelectField from '../../ui/SelectField.vue'

const ABILITIES = optionsOf(casterClass.shape.ability.options)
const SOURCES = [
  { value: 'spellbook', label: 'A spellbook' },
  { value: 'known', label: 'Spells known' },
  { value: 'list', label: 'The whole list' },
] as const

const { start, keep } = defineProps<{ start: CasterClass; keep: (edited: CasterClass) => void }>()
const acts = useActs()
const dialog = useDialog()
const form = reactive<Omit<CasterClass, 'dice' | 'sides' | 'fromLevel'> & Partial<CasterClass>>({ ...start })

function done(): void {
  const edited = acts.accepted(validate(casterClass, form))
  if (!edited) return
  keep(edited)
  dialog.close()
}
</script>

<template>
  <FormDialog :title="start.name || 'A new class'" submit="Put in the draft" :width="42" @submit="done">
    <div class="row">
      <label class="field grow"><span>Name</span><input v-model="form.name" data-first /></label>
      <SelectField v-model="form.ability" label="Pool ability" :options="ABILITIES" />
      <NumberField v-model="form.dice" label="Dice a level" />
      <NumberField v-model="form.sides" label="Sides" />
      <NumberField v-model="form.fromLevel" label="From level" />
    </div>
    <div class="row">
      <label class="field grow"><span>Skill</span><input v-model="form.skill" /></label>
      <SelectField v-model="form.skillAbility" label="Its ability" :options="ABILITIES" />
      <SelectField v-model="form.list" label="Spell list" :options="optionsOf(SPELL_LISTS)" />
      <SelectField v-model="form.castsFrom" label="Casts from" :options="SOURCES" />
    </div>
    <div class="row">
      <label class="tick"><input v-model="form.arcane" type="checkbox" /> Arcane: can use gems</label>
      <label class="tick"><input v-model="form.domains" type="checkbox" /> Has domains</label>
      <label class="tick"><input v-model="form.halfCasterLevel" type="checkbox" /> Half caster level</label>
    </div>
  </FormDialog>
</template>
