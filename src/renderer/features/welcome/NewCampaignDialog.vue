<script setup lang="ts">
import { ref } from 'vue'
import type { Campaign } from '@shared/engine/campaign'
import { PLAYABLE, SYSTEMS } from '@shared/engine/systems'
import { FACES } from '../../shell/faces'
import { useActs } from '../../state/acts'
import { useScreen } from '../../state/screen'
import BigChoice from '../../ui/BigChoice.vue'
import FormDialog from '../dialogs/FormDialog.vue'

const acts = useActs()
const screen = useScreen()
const title = ref('')
const system = ref<Campaign['system']>('mana')

async function create(): Promise<void> {
  const fields = { title: title.value.trim() || 'New campaign', system: system.value }
  if ((await acts.request('newCampaign', fields))?.kind === 'opened') screen.close()
}
</script>

<template>
  <FormDialog title="A new campaign" submit="Create" @submit="create">
    <label class="field"
      ><span>Title</span><input v-model="title" data-first placeholder="New campaign"
    /></label>
    <BigChoice
      v-for="one in PLAYABLE"
      :key="one"
      :title="SYSTEMS[one].label"
      :aria-pressed="system === one"
      @click="system = one"
    >
      {{ FACES[one].pitch }}
    </BigChoice>
  </FormDialog>
</template>
