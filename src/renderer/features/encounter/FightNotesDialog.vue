<script setup lang="ts">
import { computed } from 'vue'
import { useCampaign } from '../../state/connection'
import DialogFrame from '../dialogs/DialogFrame.vue'

const campaign = useCampaign()
/** As they are written now, unless the encounter has been deleted. */
const encounters = computed(() =>
  (campaign.value.fight.prepared ?? []).map((kept) => campaign.value.encounters[kept.id] ?? kept),
)
</script>

<template>
  <DialogFrame title="Your notes" :width="36">
    <div class="stack" tabindex="0" role="group" aria-label="Notes" data-first>
      <div v-for="{ id, name, notes } in encounters" :key="id">
        <h3>{{ name }}</h3>
        <p :class="{ soft: !notes }">{{ notes || 'There are no notes. Write them under Encounters.' }}</p>
      </div>
    </div>
  </DialogFrame>
</template>

<style scoped>
p {
  overflow-wrap: anywhere;
  white-space: pre-wrap;
}
</style>
