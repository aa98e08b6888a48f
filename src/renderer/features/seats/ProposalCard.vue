<script setup lang="ts">
import { computed } from 'vue'
import { ACTIONS } from '@shared/protocol/actions'
import { useCampaign } from '../../state/connection'
import LogLines from '../lines/LogLines.vue'
import { useProposals } from './proposals'

const proposals = useProposals()
const campaign = useCampaign()
const others = computed(() => proposals.waiting.filter((one) => one !== proposals.shown))
</script>

<template>
  <section v-if="proposals.shown" :key="proposals.shown.key" aria-label="Proposal">
    <p class="soft small clip">From {{ proposals.shown.name }}’s seat</p>
    <div class="sight" tabindex="0" role="group" aria-label="What it would do">
      <strong>{{ proposals.shown.words }}</strong>
      <div class="small">
        <p v-if="proposals.sight.objection" class="harm">{{ proposals.sight.objection }}</p>
        <LogLines :lines="proposals.sight.lines" :since="campaign.clock" />
      </div>
    </div>
    <fieldset class="row" :disabled="proposals.isUnseen">
      <button
        v-if="!proposals.sight.objection"
        type="button"
        class="button slim primary"
        @click="proposals.take()"
      >
        Take <kbd>{{ ACTIONS.takeProposal.keys }}</kbd>
      </button>
      <button
        v-else-if="proposals.sight.taking"
        type="button"
        class="button slim"
        @click="proposals.take(true)"
      >
        Take anyway
      </button>
      <button type="button" class="button slim" @click="proposals.edit">Edit</button>
      <button type="button" class="button slim" @click="proposals.decline">Decline</button>
    </fieldset>
    <div v-if="others.length > 0" class="others small">
      <span class="soft">{{ others.length }} more:</span>
      <button
        v-for="{ key, name, words } in others"
        :key="key"
        type="button"
        class="button slim quiet"
        :title="words"
        @click="proposals.called = key"
      >
        {{ name }}
      </button>
    </div>
  </section>
</template>

<style scoped>
section {
  background: var(--card);
  border: 1px solid var(--magic);
  border-radius: var(--radius);
  display: grid;
  flex: none;
  gap: 0.3rem;
  grid-template-columns: minmax(0, 1fr);
  margin: 0.6rem 0.6rem 0.1rem;
  padding: 0.5rem 0.65rem;
}

/* However much waits, the latest outcome stays in sight beneath it. */
.sight {
  max-height: 8.5rem;
  overflow-wrap: anywhere;
  overflow-y: auto;
}

.sight :deep(.lead) {
  font-weight: inherit;
}

fieldset.row {
  gap: 0.35rem;
}

.others {
  align-items: center;
  display: flex;
  overflow-x: auto;
  white-space: nowrap;
}

.others > * {
  flex: none;
}
</style>
