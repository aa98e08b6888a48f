<script setup lang="ts">
import { computed } from 'vue'
import { hasName } from '@shared/base/names'
import ChipList from '../../ui/ChipList.vue'
import LookUpName from '../lookup/LookUpName.vue'
import NamePicker from '../names/NamePicker.vue'
import { useSheet } from './editing'

const { field } = defineProps<{
  field: 'feats' | 'domains' | 'spells'
  label: string
  adding: string
  known: string[]
}>()
const { sheet, add, remove } = useSheet()
const names = computed(() => sheet.value[field] ?? [])
</script>

<template>
  <div class="stack list">
    <h3>{{ label }}</h3>
    <ChipList :label="label" :names="names" @remove="remove(field, $event)">
      <template v-if="field === 'spells'" #default="{ chip }">
        <LookUpName class="clip" :name="chip" :among="['spell']" />
      </template>
    </ChipList>
    <NamePicker
      :label="adding"
      :names="known.filter((name) => !hasName(names, name))"
      free
      @pick="add(field, $event)"
    />
  </div>
</template>

<style scoped>
.list {
  gap: 0.4rem;
}
</style>
