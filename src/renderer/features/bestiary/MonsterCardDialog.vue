<script setup lang="ts">
import { computed, watchEffect } from 'vue'
import { findMonster, tableName } from '@shared/world/bestiary/bestiary'
import { useCampaign } from '../../state/connection'
import { useDialog } from '../dialogs/dialog'
import FormDialog from '../dialogs/FormDialog.vue'
import StatBlock from './StatBlock.vue'

const { name } = defineProps<{ name: string }>()
const campaign = useCampaign()
const dialog = useDialog()
const monster = computed(() => findMonster(campaign.value, name))

// Another window may remove it.
watchEffect(() => {
  if (!monster.value) dialog.close()
})
</script>

<template>
  <FormDialog
    v-if="monster"
    :title="monster.name"
    submit="Add to the fight"
    :width="40"
    @submit="dialog.submit({ type: 'addFoes', name: tableName(campaign, monster) })"
  >
    <StatBlock :monster="monster" />
    <template #beside>
      <button type="button" class="button" data-first @click="dialog.close()">Done</button>
    </template>
  </FormDialog>
</template>
