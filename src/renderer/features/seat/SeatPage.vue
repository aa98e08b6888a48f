<script setup lang="ts">
import { WifiOff } from '@lucide/vue'
import { computed, nextTick, useTemplateRef, watchEffect } from 'vue'
import { DEAD_CODE } from '@shared/features/seats/dead-code'
import type { Proposal } from '@shared/features/seats/model'
import { useContact } from './contact'
import { newKey, useDraft } from './draft'
import OtherActs from './OtherActs.vue'
import ProposalForm from './ProposalForm.vue'
import SeatVitals from './SeatVitals.vue'
import SentProposals from './SentProposals.vue'
import SpellList from './SpellList.vue'
import WhoseTurn from './WhoseTurn.vue'

const { push, contact } = useContact()
const draft = useDraft()
const view = computed(() => push.value?.view)
const live = computed(() => contact.value === 'live')

const absence = computed(() => {
  if (contact.value === 'revoked') return DEAD_CODE
  return live.value ? 'The GM does not have your campaign open.' : 'Looking for the GM’s laptop…'
})

const main = useTemplateRef<HTMLElement>('main')
/** Where the player was, in a list that may be hundreds of spells long. */
let place: { control: Element | null; top: number } | undefined

function begin(title: string, proposal: Proposal): void {
  place = { control: document.activeElement, top: scrollY }
  draft.value.form = { key: newKey(), title, proposal }
}

async function leave(to?: typeof place): Promise<void> {
  draft.value.form = null
  await nextTick()
  const control = to?.control instanceof HTMLButtonElement ? to.control : main.value
  control?.focus({ preventScroll: true })
  scrollTo(0, to?.top ?? 0)
}

function close(key: string): void {
  if (draft.value.form?.key === key) void leave()
}

// A proposal may have arrived although its reply did not.
watchEffect(() => push.value?.proposed.forEach(({ key }) => close(key)))
</script>

<template>
  <template v-if="push && view">
    <header>
      <div class="row">
        <h1 class="grow clip">{{ view.name }}</h1>
        <WhoseTurn v-if="live" :turn="view.turn" :time="view.time" />
      </div>
      <p v-if="!live" class="lost small" role="alert">
        <WifiOff /> Out of touch, so these figures may be old. Reconnecting…
      </p>
    </header>
    <main ref="main" class="stack" tabindex="-1" :class="{ stale: !live }">
      <SeatVitals :view="view" />
      <SentProposals v-show="!draft.form" :proposed="push.proposed" />
      <ProposalForm
        v-if="draft.form"
        :key="draft.form.key"
        v-model="draft.form"
        :view="view"
        :live="live"
        @sent="close"
        @back="leave(place)"
      />
      <div v-show="!draft.form" class="stack">
        <OtherActs :view="view" @begin="begin" />
        <SpellList
          v-if="view.spells.length > 0"
          v-model:search="draft.search"
          v-model:level="draft.level"
          :spells="view.spells"
          @choose="(spell) => begin(spell, { kind: 'cast', spell, options: [], targets: [] })"
        />
      </div>
    </main>
  </template>
  <main v-else class="absent">
    <h1>Manaboard</h1>
    <p role="status">{{ absence }}</p>
  </main>
</template>

<style scoped>
header,
main {
  margin: auto;
  max-width: 32rem;
  padding: 0.6rem 0.9rem;
}

main:focus-visible {
  outline: none;
}

header {
  background: var(--ground);
  border-bottom: 1px solid var(--line);
  position: sticky;
  top: 0;
  z-index: 1;
}

h1 {
  color: var(--gold);
  font-size: 1.75rem;
}

.lost {
  align-items: center;
  background: var(--danger-wash);
  border-radius: var(--radius-small);
  color: var(--danger);
  display: flex;
  gap: 0.5rem;
  margin-top: 0.4rem;
  padding: 0.5rem 0.7rem;
}

.stale > :deep(:not(form)) {
  filter: grayscale(1);
}

.absent {
  display: grid;
  gap: 0.75rem;
  min-height: 80dvh;
  place-content: center;
  text-align: center;
}
</style>
