<script setup lang="ts">
import { ScrollText } from '@lucide/vue'
import { useCampaignBetweenTurns } from '../../state/connection'
import { useScreen } from '../../state/screen'
import WithTip from '../../ui/WithTip.vue'
import FightNotesDialog from './FightNotesDialog.vue'

const campaign = useCampaignBetweenTurns()
const screen = useScreen()
</script>

<template>
  <WithTip
    v-if="campaign.fight.prepared"
    :tip="campaign.fight.prepared.map(({ name }) => `Notes on ${name}`)"
  >
    <button
      type="button"
      class="button slim quiet"
      aria-label="The encounter’s notes"
      @click="screen.open(FightNotesDialog)"
    >
      <ScrollText />
    </button>
  </WithTip>
</template>
