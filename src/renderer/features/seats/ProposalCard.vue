<script setup lang="ts">
import { computed, nextTick, useTemplateRef } from 'vue'
import { ACTIONS } from '@shared/protocol/actions'
import type { WaitingProposal } from '@shared/protocol/seats'
import { useCampaign } from '../../state/connection'
import LogLines from '../lines/LogLines.vue'
import { useProposals } from './proposals'

const { proposal } = defineProps<{ proposal: WaitingProposal }>()
const proposals = useProposals()
const campaign = useCampaign()
const others = computed(() => proposals.waiting.filter(({ key }) => key !== proposal.key))
const sight = useTemplateRef<HTMLElement>('sight')

/** The name that was pressed goes from the card, so the focus moves to what it called. */
async function call(key: string): Promise<void> {
  proposals.called = key
  await nextTick()
  sight.value?.focus()
}
</script>

<template>
  <section :key="proposal.key" aria-label="Proposal">
    <p class="soft small clip">From {{ proposal.name }}’s seat</p>
    <div ref="sight" class="sight" tabindex="0" role="group" aria-label="What it would do">
      <strong>{{ proposal.words }}</strong>
      <div class="small">
        <p v-if="proposals.sight.objection" class="harm">{{ proposals.sight.objection }}</p>
        <LogLines :lines="proposals.sight.lines" :since="campaign.clock" />
      </div>
    </div>
    <div v-if="others.length > 0" class="others small">
      <span class="soft">{{ others.length }} more:</span>
      <button
        v-for="{ key, name, words } in others"
        :key="key"
        type="button"
        class="button slim quiet"
        :title="words"
        @click="call(key)"
      >
        {{ name }}
      </button>
    </div>
    <div class="answers">
      <p v-if="proposals.sight.rolls" class="save small">
        Take rolls the {{ proposals.sight.rolls }}.
        <button
          type="button"
          class="button slim"
          :disabled="proposals.isUnseen"
          @click="proposals.takeWithDie"
        >
          Real die <kbd>{{ ACTIONS.takeProposalWithDie.keys }}</kbd>
        </button>
      </p>
      <button
        v-if="!proposals.sight.objection"
        type="button"
        class="button slim primary"
        :disabled="proposals.isUnseen"
        @click="proposals.take()"
      >
        Take <kbd>{{ ACTIONS.takeProposal.keys }}</kbd>
      </button>
      <button
        v-else
        type="button"
        class="button slim"
        :disabled="proposals.isUnseen || !proposals.sight.taking"
        @click="proposals.take(true)"
      >
        Take anyway
      </button>
      <!-- This one changes nothing, so it need not wait for a glance. -->
      <button type="button" class="button slim" @click="proposals.edit">Edit</button>
      <button type="button" class="button slim" :disabled="proposals.isUnseen" @click="proposals.decline">
        Decline
      </button>
    </div>
  </section>
</template>

<style scoped>
section {
  background: var(--card);
  border: 1px solid var(--magic);
  border-radius: var(--radius);
  display: flex;
  flex-direction: column;
  gap: 0.25rem;
  padding: 0.4rem 0.6rem 0.5rem;
}

section > * {
  flex: none;
}

/* This alone gives way, so each button has one place whatever is proposed. */
.sight {
  flex: 1;
  overflow-wrap: anywhere;
  overflow-y: auto;
}

.sight :deep(.lead) {
  font-weight: inherit;
}

.answers {
  display: grid;
  gap: 0.35rem;
  grid-template-columns: minmax(0, 1fr) auto auto;
}

.save {
  align-items: center;
  display: flex;
  gap: 0.35rem;
  grid-column: 1 / -1;
  justify-content: space-between;
}

.save > button {
  flex: none;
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

@container leaf (height < 10rem) {
  section > p,
  .others,
  .save {
    display: none;
  }
}
</style>
