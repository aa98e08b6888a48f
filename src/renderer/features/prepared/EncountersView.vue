<script setup lang="ts">
import { Plus } from '@lucide/vue'
import { useSessionStorage } from '@vueuse/core'
import { computed, ref } from 'vue'
import type { Id } from '@shared/base/fields'
import type { Command } from '@shared/engine/commands'
import { useActs } from '../../state/acts'
import { useCampaign } from '../../state/connection'
import EncounterCard from './EncounterCard.vue'
import EncounterPage from './EncounterPage.vue'

const campaign = useCampaign()
const acts = useActs()
const encounters = computed(() => Object.values(campaign.value.encounters))
const chosenId = useSessionStorage<Id>('chosen encounter', '', { flush: 'sync' })
const chosen = computed(() => campaign.value.encounters[chosenId.value] ?? encounters.value[0])
const justMade = ref<Id>()

function choose(id: Id): void {
  chosenId.value = id
  justMade.value = undefined
}

function make(command: Command): void {
  void acts.submit(command, () => {
    chosenId.value = encounters.value.at(-1)?.id ?? ''
    justMade.value = chosenId.value
  })
}
</script>

<template>
  <section class="stack" aria-label="Encounters">
    <div class="row">
      <h2 class="grow">Encounters</h2>
      <button type="button" class="button" @click="make({ type: 'prepareEncounter' })">
        <Plus /> New encounter
      </button>
    </div>
    <div v-if="chosen" class="row top">
      <ul class="stack shelf" aria-label="Prepared encounters">
        <EncounterCard
          v-for="encounter in encounters"
          :key="encounter.id"
          :encounter="encounter"
          :chosen="encounter.id === chosen.id"
          @choose="choose(encounter.id)"
        />
      </ul>
      <EncounterPage
        :key="chosen.id"
        class="page"
        :encounter="chosen"
        :fresh="chosen.id === justMade"
        @copy="make({ type: 'copyEncounter', encounter: chosen.id })"
      />
    </div>
    <div v-else class="stack empty">
      <p class="display">Nothing lies in wait.</p>
      <p>
        Press <b>New encounter</b>, or type <code>prepare The bridge with Troll x2</code> in the palette. On
        the day, it starts with one click.
      </p>
    </div>
  </section>
</template>

<style scoped>
.shelf {
  flex: 1 1 15rem;
  gap: 0.4rem;
}

.page {
  flex: 4 1 32rem;
  min-width: 0;
}

.display {
  font-size: 1.3rem;
}
</style>
