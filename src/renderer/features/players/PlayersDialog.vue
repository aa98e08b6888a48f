<script setup lang="ts">
import { Monitor, Smartphone } from '@lucide/vue'
import { computed } from 'vue'
import { wholeParty } from '@shared/world/creatures/roster'
import { DETAILS } from '@shared/world/creatures/shown'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import BigChoice from '../../ui/BigChoice.vue'
import { optionsOf } from '../../ui/options'
import SegmentedChoice from '../../ui/SegmentedChoice.vue'
import DialogFrame from '../dialogs/DialogFrame.vue'
import SeatsDialog from '../seats/SeatsDialog.vue'

const campaign = useCampaign()
const acts = useActs()
const screen = useScreen()

const rows = computed(() => {
  const party = wholeParty(campaign.value)
  const each = party.map(({ id, name, shown }) => ({ name, shown, who: [id] }))
  return party.length > 1
    ? [{ name: 'Everyone', shown: undefined, who: party.map(({ id }) => id) }, ...each]
    : each
})

async function show(): Promise<void> {
  const url = (await acts.request('showPlayers', {}))?.url
  if (url) window.open(url, '_blank', 'popup,noopener,noreferrer,width=1280,height=720')
}
</script>

<template>
  <DialogFrame title="The players’ screen">
    <BigChoice title="Open it" :icon="Monitor" data-first @click="show">
      A second window, to drag to a monitor. Hidden combatants, foes’ hit points and alarms are never sent to
      it.
    </BigChoice>
    <BigChoice title="Seats…" :icon="Smartphone" @click="screen.open(SeatsDialog)">
      Each player’s own figures and odds on their phone, or this screen on a television.
    </BigChoice>
    <h3>The figures that it shows</h3>
    <div v-for="({ name, shown, who }, index) in rows" :key="index" class="row">
      <span class="grow clip">{{ name }}</span>
      <SegmentedChoice
        :label="`${name} figures`"
        :options="optionsOf(DETAILS)"
        :chosen="shown"
        @choose="acts.give({ type: 'showFigures', who, detail: $event })"
      />
    </div>
  </DialogFrame>
</template>
