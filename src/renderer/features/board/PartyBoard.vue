<script setup lang="ts">
import { SYSTEMS } from '@shared/engine/systems'
import { ACTIVITIES } from '@shared/world/activity/model'
import { everyone, theParty, wholeParty } from '@shared/world/creatures/roster'
import { isRunning } from '@shared/world/initiative/model'
import { useActs } from '../../state/acts'
import { useCampaignBetweenTurns } from '../../state/connection'
import SegmentedChoice from '../../ui/SegmentedChoice.vue'
import { steady } from '../../ui/steady'
import ActingPanel from '../acting/ActingPanel.vue'
import ActionButton from '../actions/ActionButton.vue'
import BoardRows from './BoardRows.vue'

/** A larger party needs every line of a small screen. */
const ROOMY_UP_TO = 6

const campaign = useCampaignBetweenTurns()
const acts = useActs()

const board = steady(() => {
  const party = wholeParty(campaign.value)
  const { activityNames } = SYSTEMS[campaign.value.system]
  return {
    fighting: isRunning(campaign.value.fight),
    roomy: party.length <= ROOMY_UP_TO,
    party: party.map(({ id }) => id),
    together: theParty(campaign.value).map(({ id }) => id),
    others: everyone(campaign.value).flatMap(({ id, inParty }) => (inParty ? [] : [id])),
    activities: ACTIVITIES.map((value) => ({ value, label: activityNames[value] })),
  }
})
</script>

<template>
  <div v-if="board.party.length + board.others.length === 0 && !board.fighting" class="stack empty">
    <h2>Nobody is at the table yet</h2>
    <p>A character needs only a name and a class. A spreadsheet needs only a Name column.</p>
    <div class="row">
      <ActionButton action="addCharacter" class="primary" /><ActionButton action="importParty" />
    </div>
  </div>
  <div v-else class="stack board">
    <div v-if="board.fighting" class="panel"><ActingPanel /></div>
    <BoardRows aria-label="Party" :people="board.party" :fighting="board.fighting" :roomy="board.roomy" />
    <div v-if="board.together.length > 1" class="row everyone" :class="{ flush: board.fighting }">
      <span class="soft small">Everyone</span>
      <SegmentedChoice
        label="Everyone’s activity"
        :options="board.activities"
        :chosen="undefined"
        @choose="acts.give({ type: 'chooseActivity', who: board.together, activity: $event })"
      />
    </div>
    <template v-if="board.others.length > 0">
      <h2 class="eyebrow">Outside the party</h2>
      <BoardRows
        aria-label="Outside the party"
        :people="board.others"
        :fighting="board.fighting"
        :roomy="board.roomy"
      />
    </template>
  </div>
</template>

<style scoped>
.board {
  gap: 0.25rem;
}

/* Where there is room, a long party scrolls beneath whoever acts. */
@media (width >= 62rem) and (height >= 40rem) {
  .panel {
    background: var(--ground);
    position: sticky;
    top: -2px;
    z-index: 1;
  }
}

.everyone {
  justify-content: end;
  padding-right: calc(5.8rem + 1px);
}

.everyone.flush {
  padding-right: 0;
}

.everyone > :last-child {
  width: 11.5rem;
}
</style>
