<script setup lang="ts">
import { computed, ref } from 'vue'
import { everyone } from '@shared/world/creatures/roster'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import FormDialog from '../dialogs/FormDialog.vue'
import { groupOf, type FoeForm } from './foe-form'
import FoeFields from './FoeFields.vue'

const campaign = useCampaign()
const acts = useActs()
const screen = useScreen()
const foe = ref<FoeForm>({ name: '' })
const absent = computed(() =>
  everyone(campaign.value).filter(({ id }) => !(id in campaign.value.fight.combatants)),
)
</script>

<template>
  <FormDialog
    title="Who joins the fight?"
    submit="Add"
    :width="44"
    @submit="acts.give({ type: 'addFoes', ...groupOf(foe) }, screen.close)"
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
