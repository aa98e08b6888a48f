<script setup lang="ts">
import { computed, ref, useTemplateRef, watch } from 'vue'
import { spokenName, summonListOf } from '@shared/world/casting/summoning'
import type { Spell } from '@shared/world/spells/model'
import NumberField from '../../ui/NumberField.vue'
import { useObjection } from '../../ui/objection'
import SelectField from '../../ui/SelectField.vue'
import type { Aim } from './aim'

/** One from the spell's own list, or any from the bestiary, since several come only from a lower list. */
const { spell } = defineProps<{ spell: Spell }>()
const aim = defineModel<Aim>({ required: true })
const box = useTemplateRef<HTMLInputElement>('box')

const options = computed(() => {
  const listed = summonListOf(spell).map((value) => ({ value, label: spokenName(value) }))
  return listed.length === 1 ? listed : [{ value: undefined, label: 'Choose…' }, ...listed]
})
const chosen = ref((options.value.find(({ value }) => value === aim.value.as) ?? options.value[0])?.value)
const typed = ref('')
const creature = computed(() => typed.value.trim() || chosen.value)
watch(creature, (as) => (aim.value = { ...aim.value, as }), { immediate: true })

useObjection(
  () => box.value,
  () => (creature.value ? undefined : 'Choose the creature to summon, or type its name.'),
)

function choose(listed: string | undefined): void {
  chosen.value = listed
  typed.value = ''
}
</script>

<template>
  <div class="row">
    <SelectField
      :model-value="typed.trim() ? options[0]?.value : chosen"
      class="grow"
      label="Creature"
      :options="options"
      @update:model-value="choose"
    />
    <label class="field grow">
      <span>Or any other</span>
      <input ref="box" v-model="typed" placeholder="e.g. Wolf" autocomplete="off" />
    </label>
    <NumberField
      :model-value="aim.count"
      label="How many"
      placeholder="1"
      @update:model-value="aim = { ...aim, count: $event }"
    />
  </div>
</template>
