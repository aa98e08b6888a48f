<script setup lang="ts">
import { computed, ref } from 'vue'
import { everyone } from '@shared/world/creatures/roster'
import { useCampaign } from '../../state/connection'
import { useDialog } from '../dialogs/dialog'
import FormDialog from '../dialogs/FormDialog.vue'
import { groupOf, type FoeForm } from './foe-form'
import FoeFields from './FoeFields.vue'

const campaign = useCampaign()
const dialog = useDialog()
const foe = ref<FoeForm>({ name: '' })
const absent = computed(() =>
  everyone(campaign.value).filter(({ id }) => !(id in campaign.value.fight.combatants)),
)
</script>

<template>
  <FormDialog
    title="Who joins the fight?"
    submit="Add"
    :width="48"
    @submit="dialog.submit({ type: 'addFoes', ...groupOf(foe) })"
  >
    <FoeFields v-model="foe" first />
    <template #beside>
      <button
        v-for="{ id, name } in absent"
        :key="id"
        type="button"
        class="button slim"
        @click="foe.name = name"
      >
        {{ name }}
      </button>
    </template>
  </FormDialog>
</template>
