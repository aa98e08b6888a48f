<script setup lang="ts">
import { ref } from 'vue'
import { passingFaces } from '@shared/base/d20'
import { count, percent, signed } from '@shared/base/words'
import { copyingTerms } from '@shared/systems/mana/copying'
import FormDialog from '../../features/dialogs/FormDialog.vue'
import { useActs } from '../../state/acts'
import { useScreen } from '../../state/screen'
import NumberField from '../../ui/NumberField.vue'

const { level } = defineProps<{ who: string; spell: string; level: number; bonus: number }>()
const acts = useActs()
const screen = useScreen()
const { dc, days, pages, gp } = copyingTerms(level)
const roll = ref<number>()
</script>

<template>
  <FormDialog
    :title="`Copy ${spell}`"
    submit="Begin"
    @submit="acts.give({ type: 'copySpell', who, spell, roll }, screen.close)"
  >
    <p>
      A day’s study, then a check at {{ signed(bonus) }} against DC {{ dc }} ({{
        percent(passingFaces(bonus, dc) / 20)
      }}). Writing takes {{ count(days, 'day') }} and {{ count(pages, 'page') }}, for {{ gp }} gp.
    </p>
    <NumberField v-model="roll" label="The d20" placeholder="roll it" data-first />
  </FormDialog>
</template>
