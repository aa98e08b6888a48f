<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { computed } from 'vue'
import type { Id } from '@shared/base/fields'
import { useCampaignBetweenTurns } from '../../state/connection'
import { useScreen } from '../../state/screen'
import { steadyList } from '../../ui/steady'
import ActionButton from '../actions/ActionButton.vue'
import CombatantDialog from './CombatantDialog.vue'
import NotesButton from './NotesButton.vue'
import { orderFacts } from './order-facts'
import OrderList from './OrderList.vue'
import OrderRow from './OrderRow.vue'

const campaign = useCampaignBetweenTurns()
const rows = steadyList(() => orderFacts(campaign.value))
const round = computed(() => campaign.value.fight.round)
const screen = useScreen()

const change = (who: Id): void => screen.open(CombatantDialog, { who })

function choose(who: Id): void {
  if (screen.picking) screen.picking.toggle(who)
  // Until the fight starts there is no panel to show them in.
  else if (round.value === 0) change(who)
  else {
    screen.inspected = who
    screen.view = null
  }
}

/** The cast's dialog keeps the focus, and does not take the press for one outside it. */
function spareDialog(event: Event): void {
  if (!screen.picking) return
  event.stopPropagation()
  event.preventDefault()
}
</script>

<template>
  <section aria-label="Initiative">
    <div class="row head">
      <h2 class="grow">{{ round > 0 ? `Round ${round}` : 'Gathering' }}</h2>
      <NotesButton />
      <ActionButton action="addFoes" class="quiet slim"><Plus /> Add</ActionButton>
    </div>
    <!-- Above the order, whose height changes, so that they never move under the pointer. -->
    <div class="controls">
      <template v-if="round > 0">
        <ActionButton action="nextTurn" class="primary lead" tip-side="right"
          >Next turn <kbd aria-hidden="true">N</kbd></ActionButton
        >
        <ActionButton action="delay" class="slim" />
        <ActionButton action="ready" class="slim" />
      </template>
      <ActionButton v-else action="startFight" class="primary lead" tip-side="right"
        >Start the fight</ActionButton
      >
      <ActionButton action="endFight" class="slim" :class="{ lead: round === 0 }">{{
        round > 0 ? 'End' : 'Call it off'
      }}</ActionButton>
    </div>
    <OrderList :class="{ picking: screen.picking }" @pointerdown="spareDialog" @mousedown="spareDialog">
      <OrderRow
        v-for="facts in rows"
        :key="facts.who"
        v-memo="[facts, screen.picking?.picked, screen.inspected]"
        :facts="facts"
        :chosen="screen.picking?.picked.includes(facts.who) ?? facts.who === screen.inspected"
        :picking="screen.picking !== null"
        @choose="choose"
        @change="change"
      />
    </OrderList>
  </section>
</template>

<style scoped>
section {
  background: var(--panel);
  border-right: 1px solid var(--line);
  display: flex;
  flex-direction: column;
  width: var(--order);
}

.head {
  padding: 0.4rem 0.4rem 0.3rem 0.85rem;
}

h2 {
  color: var(--gold);
  font-size: 1.3rem;
}

/* An open dialog turns the pointer off for the rest of the page. */
.picking {
  pointer-events: auto;
}

.controls {
  display: grid;
  gap: 0.35rem;
  grid-template-columns: repeat(3, 1fr);
  padding: 0 0.6rem 0.4rem;
}

.controls :deep(.lead) {
  grid-column: 1 / -1;
}

@media (width < 62rem) {
  section {
    max-height: 16rem;
    width: auto;
  }
}
</style>
