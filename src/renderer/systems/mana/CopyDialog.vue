<script setup lang="ts">
import { ref } from 'vue'
import { explainCopying } from '@shared/systems/mana/explanations'
import type { ManaCharacter } from '@shared/systems/mana/model'
import { mustWait } from '@shared/world/activity/queue'
import { useDialog } from '../../features/dialogs/dialog'
import FormDialog from '../../features/dialogs/FormDialog.vue'
import { useCampaign } from '../../state/connection'
import NumberField from '../../ui/NumberField.vue'

defineProps<{ wizard: ManaCharacter; spell: string; level: number; bonus: number }>()
const campaign = useCampaign()
const dialog = useDialog()

const roll = ref<number>()
</script>

<template>
  <FormDialog
    :title="`Copy ${spell}`"
    :submit="mustWait(campaign, wizard) ? 'Queue it' : 'Begin'"
    @submit="dialog.submit({ type: 'copySpell', who: wizard.id, spell, roll, then: true })"
  >
    <p>{{ explainCopying(level, bonus) }}</p>
    <NumberField v-model="roll" label="The d20" placeholder="roll it" data-first />
  </FormDialog>
</template>
