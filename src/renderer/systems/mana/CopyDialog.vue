<script setup lang="ts">
import { ref } from 'vue'
import { explainCopying } from '@shared/systems/mana/explanations'
import { useDialog } from '../../features/dialogs/dialog'
import FormDialog from '../../features/dialogs/FormDialog.vue'
import NumberField from '../../ui/NumberField.vue'

defineProps<{ who: string; spell: string; level: number; bonus: number }>()
const dialog = useDialog()

const roll = ref<number>()
</script>

<template>
  <FormDialog
    :title="`Copy ${spell}`"
    submit="Begin"
    @submit="dialog.submit({ type: 'copySpell', who, spell, roll })"
  >
    <p>{{ explainCopying(level, bonus) }}</p>
    <NumberField v-model="roll" label="The d20" placeholder="roll it" data-first />
  </FormDialog>
</template>
