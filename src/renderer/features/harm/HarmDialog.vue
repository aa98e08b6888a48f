<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@shared/base/fields'
import { useCampaign } from '../../state/connection'
import ConditionList from '../conditions/ConditionList.vue'
import { useDialog } from '../dialogs/dialog'
import DialogFrame from '../dialogs/DialogFrame.vue'
import HarmForm from './HarmForm.vue'

const { who } = defineProps<{ who: Id; title: string }>()
const campaign = useCampaign()
const dialog = useDialog()
const character = computed(() => campaign.value.characters[who])
</script>

<template>
  <DialogFrame :title="title">
    <template v-if="character">
      <HarmForm :creature="character" first @done="dialog.close()" />
      <ConditionList :creature="character" />
    </template>
  </DialogFrame>
</template>
