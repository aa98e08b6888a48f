<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@shared/campaign/fields'
import { allPeople, peopleOf } from '@shared/encounter/people'
import { useCampaign } from '../app/connection'
import ChipList from '../ui/ChipList.vue'
import NamePicker from '../ui/NamePicker.vue'

defineProps<{ label: string }>()
const targets = defineModel<Id[]>({ required: true })
const campaign = useCampaign()
const chosen = computed(() => peopleOf(campaign.value, targets.value))
const others = computed(() => allPeople(campaign.value).filter(({ id }) => !targets.value.includes(id)))

function add(name: string): void {
  targets.value = [...targets.value, ...others.value.filter((one) => one.name === name).map(({ id }) => id)]
}

function remove(name: string): void {
  targets.value = chosen.value.filter((one) => one.name !== name).map(({ id }) => id)
}
</script>

<template>
  <div class="field">
    <span>{{ label }}</span>
    <NamePicker label="Add someone" :names="others.map(({ name }) => name)" @pick="add" />
    <ChipList :label="label" :names="chosen.map(({ name }) => name)" @remove="remove" />
  </div>
</template>
