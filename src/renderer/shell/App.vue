<script setup lang="ts">
import { useTitle } from '@vueuse/core'
import { TooltipProvider } from 'reka-ui'
import { computed, watch } from 'vue'
import { tellOfUnlandedCast } from '../features/casting/unlanded'
import DialogHost from '../features/dialogs/DialogHost.vue'
import NoticeBar from '../features/dialogs/NoticeBar.vue'
import { useDropsAndPastes } from '../features/files/importing'
import TroubleBanner from '../features/files/TroubleBanner.vue'
import QuestionDialog from '../features/questions/QuestionDialog.vue'
import WelcomePage from '../features/welcome/WelcomePage.vue'
import { useActs } from '../state/acts'
import { useConnection } from '../state/connection'
import { useScreen } from '../state/screen'
import AnnouncementLine from './AnnouncementLine.vue'
import GameConsole from './GameConsole.vue'
import { useShortcuts } from './shortcuts'

const connection = useConnection()
const screen = useScreen()
const acts = useActs()
useShortcuts()
useDropsAndPastes()
tellOfUnlandedCast()
useTitle(() => (connection.betweenTurns ? `${connection.betweenTurns.title} · Manaboard` : 'Manaboard'))
/** Undefined until main has answered; null if no campaign is open. */
const file = computed(() => connection.snapshot && connection.snapshot.file)
watch(file, () => (screen.view = null))

watch(
  () => acts.asking,
  (asking) => asking && screen.open(QuestionDialog, asking),
)

// A prepared encounter is started in one step, from wherever the GM is.
connection.onCommit(({ how, entry: { events } }) => {
  const begins = events.some(
    (event) => (event.type === 'fightStarted' || event.type === 'enlisted') && event.encounter,
  )
  if (how === 'done' && begins) screen.view = null
})
</script>

<template>
  <TooltipProvider :delay-duration="250" disable-hoverable-content>
    <p v-if="!connection.connected" class="lost" role="alert">
      Contact with Manaboard is lost. All that you see is saved, and this page goes on as soon as Manaboard
      runs again.
    </p>
    <GameConsole v-if="file" :key="file" />
    <WelcomePage v-else-if="file === null" />
    <DialogHost v-for="dialog in screen.dialogs" :key="dialog.id" :dialog="dialog" />
    <TroubleBanner v-if="connection.trouble" :trouble="connection.trouble" />
    <NoticeBar v-if="screen.dialogs.length === 0" class="toast" />
    <AnnouncementLine />
  </TooltipProvider>
</template>

<style scoped>
.lost {
  background: var(--danger);
  color: var(--ground);
  font-weight: 650;
  inset: auto 0 0;
  padding: 0.6rem;
  position: fixed;
  text-align: center;
  z-index: 40;
}

.toast {
  bottom: 3.75rem;
  box-shadow: var(--shadow);
  left: 50%;
  max-width: min(44rem, 95vw);
  position: fixed;
  translate: -50%;
  width: max-content;
  z-index: 10;
}
</style>
