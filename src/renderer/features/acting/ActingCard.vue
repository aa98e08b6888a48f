<script setup lang="ts">
import { computed } from 'vue'
import type { Id } from '@shared/base/fields'
import { details } from '@shared/base/words'
import { systemOf } from '@shared/engine/systems'
import { isCharacter } from '@shared/world/creatures/model'
import { creatureOf } from '@shared/world/creatures/people'
import { useCampaignBetweenTurns } from '../../state/connection'
import AttackChanges from '../figures/AttackChanges.vue'
import LookUpList from '../lookup/LookUpList.vue'
import ActingChips from './ActingChips.vue'
import ActingFigures from './ActingFigures.vue'
import ActingHead from './ActingHead.vue'
import AttackButtons from './AttackButtons.vue'
import AttackResult from './AttackResult.vue'
import DueLine from './DueLine.vue'

/** A cleric’s whole list would bury the panel. The cast dialog searches it. */
const MOST_SPELLS = 40

/** `happened` is what came with the start of the turn. */
const { who } = defineProps<{ who?: Id; isActing: boolean; happened: readonly string[] }>()
const campaign = useCampaignBetweenTurns()
const creature = computed(() => (who === undefined ? undefined : creatureOf(campaign.value, who)))
const foe = computed(() => (creature.value && !isCharacter(creature.value) ? creature.value : undefined))
const spells = computed(() => {
  const one = creature.value
  if (!one || !isCharacter(one)) return ''
  const names = systemOf(one).casting?.spellsOf(campaign.value, one) ?? []
  // The list starts at level 0, which is seldom what is wanted.
  return names.length <= MOST_SPELLS ? names.toReversed().join(', ') : ''
})
const qualities = computed(() => {
  const { defences, notes, influences = [] } = creature.value ?? {}
  return details(
    notes,
    foe.value?.specialAttacks,
    defences,
    ...influences.map(({ grants }) => grants),
    spells.value,
  )
})
</script>

<template>
  <section class="card acting" :class="{ lit: isActing }" aria-label="Acting">
    <template v-if="creature">
      <ActingHead :creature="creature" :is-acting="isActing" />
      <div class="standing">
        <ActingFigures :creature="creature" />
        <ActingChips :creature="creature" />
      </div>
      <DueLine :creature="creature" :happened="happened" />
      <template v-if="foe">
        <AttackButtons :foe="foe" />
        <AttackResult :key="foe.id" :foe="foe" />
      </template>
      <AttackChanges v-else :creature="creature" />
      <p v-if="qualities" class="qualities soft small" tabindex="0"><LookUpList :text="qualities" /></p>
    </template>
    <p v-else class="soft">Nobody is acting. Click anyone in the order to see them here.</p>
  </section>
</template>

<style scoped>
.acting {
  display: flex;
  flex-direction: column;
  gap: 0.2rem;
  height: 100%;
  overflow-y: auto;
  padding: 0.45rem 0.75rem;
}

.lit {
  border-color: var(--gold);
}

.standing {
  display: flex;
  gap: 0.2rem 1rem;
}

.qualities {
  flex: 1 0 1lh;
  line-height: 1.3;
  min-height: 0;
  overflow-y: auto;
}

@container (width < 40rem) {
  .standing {
    flex-wrap: wrap;
  }

  .qualities {
    flex: none;
  }
}
</style>
