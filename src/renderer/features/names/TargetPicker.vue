<script setup lang="ts">
import { computed, ref, watch } from 'vue'
import type { Id } from '@shared/base/fields'
import { isRefusal } from '@shared/base/refusal'
import { parsePeople } from '@shared/features/quick-entry/parse'
import { allPeople, peopleOf } from '@shared/world/creatures/people'
import { useCampaign } from '../../state/connection'
import ChipList from '../../ui/ChipList.vue'
import { standingGroups, typedGroups } from './groups'
import NamePicker from './NamePicker.vue'

defineProps<{ label: string }>()
const targets = defineModel<Id[]>({ required: true })
const campaign = useCampaign()
const typed = ref('')
const objection = ref<string>()
const chosen = computed(() => peopleOf(campaign.value, targets.value))
const others = computed(() => allPeople(campaign.value).filter(({ id }) => !targets.value.includes(id)))
const groups = computed(() =>
  typed.value.trim()
    ? typedGroups(campaign.value, typed.value)
    : standingGroups(campaign.value).filter(({ ids }) => ids.some((id) => !targets.value.includes(id))),
)
watch(typed, () => (objection.value = undefined))
// Someone who leaves meanwhile has no chip, so the GM could not take them off.
watch(chosen, (present) => {
  if (present.length < targets.value.length) targets.value = present.map(({ id }) => id)
})

function add(ids: Id[]): void {
  targets.value = [...new Set([...targets.value, ...ids])]
}

function pick(name: string): void {
  const group = groups.value.find(({ label }) => label === name)
  add(group?.ids ?? others.value.filter((one) => one.name === name).map(({ id }) => id))
}

/** What is left in the box is read as quick entry would read it: "ils", "orcs" or "all". */
function takeTyped(): void {
  if (typed.value.trim() === '') return
  const people = parsePeople(campaign.value, typed.value)
  if (isRefusal(people)) objection.value = people.message
  else {
    add(people)
    typed.value = ''
  }
}

function remove(name: string): void {
  targets.value = chosen.value.filter((one) => one.name !== name).map(({ id }) => id)
}
</script>

<template>
  <div class="field">
    <span>{{ label }}</span>
    <NamePicker
      v-model:typed="typed"
      label="Add someone"
      strip
      :names="others.map(({ name }) => name)"
      :first="groups.map(({ label }) => label)"
      :objection="objection"
      @pick="pick"
      @leave="takeTyped"
    />
    <p class="room small" :class="objection ? 'harm' : 'soft'">
      {{ objection ?? 'A name, a group such as “orcs”, or “all”.' }}
    </p>
    <div class="chosen">
      <ChipList :label="label" :names="chosen.map(({ name }) => name)" @remove="remove" />
    </div>
  </div>
</template>

<style scoped>
/* Its line is kept free, or taking a name would move the button from under a click. */
.chosen {
  min-height: 1.5rem;
}

/* The open list lies here, and so covers nothing. */
.room {
  min-height: var(--strip);
}
</style>
