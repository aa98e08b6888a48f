<script setup lang="ts">
import { ref } from 'vue'
import type { Campaign } from '@shared/engine/campaign'
import { PLAYABLE, SYSTEMS } from '@shared/engine/systems'
import { useActs } from '../../state/acts'
import BigChoice from '../../ui/BigChoice.vue'
import { useDialog } from '../dialogs/dialog'
import FormDialog from '../dialogs/FormDialog.vue'

const acts = useActs()
const dialog = useDialog()
const title = ref('')
const system = ref<Campaign['system']>(PLAYABLE[0])

async function create(): Promise<void> {
  const fields = { title: title.value.trim() || 'New campaign', system: system.value }
  const reply = await acts.once(() => acts.request('newCampaign', fields))
  if (reply?.kind === 'opened') dialog.close()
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
      {{ SYSTEMS[one].table?.pitch }}
    </BigChoice>
  </FormDialog>
</template>
