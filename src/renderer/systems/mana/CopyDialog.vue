<script setup lang="ts">
import { ref } from 'vue'
import { passingFaces } from '@shared/base/d20'
import { count, percent, signed } from '@shared/base/words'
import { copyingTerms } from '@shared/systems/mana/copying'
import { useDialog } from '../../features/dialogs/dialog'
import FormDialog from '../../features/dialogs/FormDialog.vue'
import NumberField from '../../ui/NumberField.vue'

const { level } = defineProps<{ who: string; spell: string; level: number; bonus: number }>()
const dialog = useDialog()
const { dc, days, pages, gp } = copyingTerms(level)
const roll = ref<number>()
</script>

<template>
  <FormDialog
    :title="`Copy ${spell}`"
    submit="Begin"
    @submit="dialog.submit({ type: 'copySpell', who, spell, roll })"
  >
    <p>
      A day’s study, then a check at {{ signed(bonus) }} against DC {{ dc }} ({{
        percent(passingFaces(bonus, dc) / 20)
      }}). Writing takes {{ count(days, 'day') }} and {{ count(pages, 'page') }}, for {{ gp }} gp.
    </p>
    <NumberField v-model="roll" label="The d20" placeholder="roll it" data-first />
  </FormDialog>
</template>
