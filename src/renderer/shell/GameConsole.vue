<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue'
import { isInterrupted } from '@shared/world/days/advances'
import { isRunning } from '@shared/world/initiative/model'
import PartyBoard from '../features/board/PartyBoard.vue'
import ClockBar from '../features/clock/ClockBar.vue'
import PlanBanner from '../features/clock/PlanBanner.vue'
import ComingUp from '../features/effects/ComingUp.vue'
import OrderPanel from '../features/encounter/OrderPanel.vue'
import LogPanel from '../features/log/LogPanel.vue'
import DraftBar from '../features/rules/DraftBar.vue'
import { useProposals } from '../features/seats/proposals'
import ProposalTray from '../features/seats/ProposalTray.vue'
import { useCampaignBetweenTurns } from '../state/connection'
import { useScreen } from '../state/screen'
import { restFocusOn } from '../ui/focus'
import ViewTabs from './ViewTabs.vue'

const proposals = useProposals()
const screen = useScreen()
const campaign = useCampaignBetweenTurns()
const hasOrder = computed(() => isRunning(campaign.value.fight) || campaign.value.fight.order.length > 0)

// A new view takes the focus, which also brings it into sight on a narrow screen.
const stage = useTemplateRef<HTMLElement>('stage')
watch(
  () => screen.view?.name,
  () => stage.value?.focus(),
  { flush: 'post' },
)

let lastCard: HTMLElement | null = null

function noteCard({ target }: FocusEvent): void {
  lastCard = target instanceof Element ? target.closest<HTMLElement>('section.card') : null
}

/** An act may remove the very control that started it. Tab then goes on from its card, or else from the top. */
function catchFocus(): void {
  if (document.activeElement !== document.body) return
  restFocusOn(lastCard?.checkVisibility() ? lastCard : stage.value)
}
watch([campaign, () => screen.dialogs.length, () => proposals.shown], () => setTimeout(catchFocus))
</script>

<template>
  <div class="console">
    <ClockBar />
    <div class="columns">
      <OrderPanel v-if="hasOrder" />
      <main>
        <ViewTabs />
        <PlanBanner v-if="isInterrupted(campaign)" />
        <div :key="screen.view?.name" ref="stage" class="stage" tabindex="-1" @focusin="noteCard">
          <component :is="screen.view.component" v-if="screen.view" v-bind="screen.view.props" />
          <PartyBoard v-else />
        </div>
        <DraftBar v-if="screen.view?.name === 'showRules' || screen.view?.name === 'showLab'" />
      </main>
      <aside aria-label="Coming up and log">
        <ComingUp />
        <LogPanel />
        <ProposalTray />
      </aside>
    </div>
  </div>
</template>

<style scoped>
.console {
  display: grid;
  grid-template: auto minmax(0, 1fr) / minmax(0, 1fr);
  height: 100dvh;
}

.columns {
  display: flex;
}

main {
  display: flex;
  flex: 1;
  flex-direction: column;
  min-width: 0;
}

.stage {
  container-type: inline-size;
  flex: auto;
  overflow-y: auto;
  padding: 2px 0.85rem 0.6rem;
  position: relative;
}

aside {
  background: var(--panel);
  border-left: 1px solid var(--line);
  display: flex;
  flex-direction: column;
  width: 18rem;
}

/* Each column is laid out and painted by itself, so a change in one costs nothing in the others. */
@media (width >= 62rem) {
  .columns,
  .columns > * {
    contain: strict;
  }
}

@media (width < 62rem) {
  .console {
    height: auto;
  }

  .columns {
    flex-direction: column;
  }

  aside {
    height: 30rem;
    width: auto;
  }

  aside:has(> .tray) {
    height: 36rem;
  }
}
</style>
