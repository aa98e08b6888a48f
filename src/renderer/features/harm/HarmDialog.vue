<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@shared/base/fields'
import { creatureOf } from '@shared/world/creatures/people'
import { useCampaign } from '../../state/connection'
import ConditionList from '../conditions/ConditionList.vue'
import { useDialog } from '../dialogs/dialog'
import DialogFrame from '../dialogs/DialogFrame.vue'
import HarmForm from './HarmForm.vue'

const { who } = defineProps<{ who: Id; title: string }>()
const campaign = useCampaign()
const dialog = useDialog()
const creature = computed(() => creatureOf(campaign.value, who))
</script>

<template>
  <DialogFrame :title="title">
    <template v-if="creature">
      <HarmForm :creature="creature" first @done="dialog.close()" />
      <ConditionList :creature="creature" />
    </template>
  </DialogFrame>
</template>
