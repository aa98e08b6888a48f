<script setup lang="ts">
import { isRefusal } from '@shared/base/refusal'
import { shifts } from '@shared/features/previews/rules'
import { useCampaign } from '../../state/connection'
import { useDraft } from './draft'
import ShiftList from './ShiftList.vue'

const campaign = useCampaign()
const draft = useDraft()
</script>

<template>
  <section v-if="draft.differs" class="card row" aria-label="The draft">
    <div class="grow" aria-live="polite">
      <strong>A draft, not yet in force.</strong>
      <p v-if="isRefusal(draft.outcome)" class="harm">{{ draft.outcome.message }}</p>
      <ShiftList v-else :shifts="shifts(campaign, draft.outcome)" />
    </div>
    <button class="button" @click="draft.discard()">Discard</button>
    <button class="button primary" @click="draft.adopt()">Adopt the draft</button>
  </section>
</template>

<style scoped>
section {
  border-color: var(--gold);
  margin: 0.3rem 0.85rem 0.6rem;
  padding-block: 0.5rem;
}
</style>
