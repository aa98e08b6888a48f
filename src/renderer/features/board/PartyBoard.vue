<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@shared/base/fields'
import { SYSTEMS } from '@shared/engine/systems'
import { ACTIVITIES } from '@shared/world/activity/model'
import { everyone, theParty } from '@shared/world/creatures/roster'
import { upNext } from '@shared/world/fights/turns'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import SegmentedChoice from '../../ui/SegmentedChoice.vue'
import { steady } from '../../ui/steady'
import ActionButton from '../actions/ActionButton.vue'
import PartyRow from '../row/PartyRow.vue'
import CharacterSheet from '../sheet/CharacterSheet.vue'

/** A larger party needs every line of a small screen. */
const ROOMY_UP_TO = 6

const campaign = useCampaign()
const acts = useActs()
const screen = useScreen()

const board = steady(() => {
  const party = theParty(campaign.value)
  const { activityNames } = SYSTEMS[campaign.value.system]
  return {
    party: party.map(({ id }) => id),
    others: everyone(campaign.value).flatMap(({ id, inParty }) => (inParty ? [] : [id])),
    activities: ACTIVITIES.map((value) => ({ value, label: activityNames[value] })),
  }
})

const acting = computed(() => campaign.value.fight.active)
const next = computed(() => upNext(campaign.value))
const turnOf = (who: Id): 'acting' | 'next' | undefined =>
  who === acting.value ? 'acting' : who === next.value ? 'next' : undefined
const showSheet = (who: Id): void => screen.show(`sheet ${who}`, CharacterSheet, { who })
</script>

<template>
  <div v-if="board.party.length + board.others.length === 0" class="stack empty">
    <h2>Nobody is at the table yet</h2>
    <p>A character needs only a name and a class. A spreadsheet needs only a Name column.</p>
    <div class="row">
      <ActionButton action="addCharacter" class="primary" /><ActionButton action="importParty" />
    </div>
  </div>
  <div v-else class="stack board">
    <ul class="stack" aria-label="Party">
      <PartyRow
        v-for="who in board.party"
        :key="who"
        :who="who"
        :turn="turnOf(who)"
        :roomy="board.party.length <= ROOMY_UP_TO"
        @sheet="showSheet(who)"
      />
    </ul>
    <div v-if="board.party.length > 1" class="row everyone">
      <span class="soft small">Everyone</span>
      <SegmentedChoice
        label="Everyone’s activity"
        :options="board.activities"
        :chosen="undefined"
        @choose="acts.give({ type: 'chooseActivity', who: board.party, activity: $event })"
      />
    </div>
    <template v-if="board.others.length > 0">
      <h2 class="eyebrow">Outside the party</h2>
      <ul class="stack" aria-label="Outside the party">
        <PartyRow
          v-for="who in board.others"
          :key="who"
          :who="who"
          :turn="turnOf(who)"
          :roomy="board.party.length <= ROOMY_UP_TO"
          @sheet="showSheet(who)"
        />
      </ul>
    </template>
  </div>
</template>

<style scoped>
.board,
ul {
  gap: 0.25rem;
}

.everyone {
  justify-content: end;
  padding-right: calc(5.8rem + 1px);
}

.everyone > :last-child {
  width: 11.5rem;
}
</style>
