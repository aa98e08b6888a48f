<script setup lang="ts">
import { computed } from 'vue'
import { isRefusal } from '@shared/base/refusal'
import { count } from '@shared/base/words'
import type { Correction } from '@shared/features/corrections/model'
import { useActs } from '../../state/acts'
import { useDialog } from '../dialogs/dialog'
import DialogFrame from '../dialogs/DialogFrame.vue'
import LineField from './LineField.vue'
import PastEntry from './PastEntry.vue'
import { usePreview } from './preview'
import WhatDiffers from './WhatDiffers.vue'
import { useWording } from './wording'

const WORDS: Record<Correction['how'], { title: string; submit: string }> = {
  amend: { title: 'Change', submit: 'Change it' },
  strike: { title: 'Strike out', submit: 'Strike it out' },
  insert: { title: 'Insert before', submit: 'Insert it' },
  replay: { title: 'Play again from', submit: 'Play it again' },
}

const { opened } = defineProps<{ opened: Correction }>()
const acts = useActs()
const dialog = useDialog()
const { line, parsed, worded } = useWording(opened)
const correction = computed(() => (isRefusal(worded.value) ? undefined : worded.value))
const { shown, isCurrent } = usePreview(() => correction.value)
const sight = computed(() => (isRefusal(worded.value) ? worded.value : shown.value))
/** Only what is in front of the GM can be committed. */
const seen = computed(() => (isCurrent.value && sight.value?.kind === 'correction' ? sight.value : undefined))

async function commit(): Promise<void> {
  if (!seen.value || !correction.value) return
  const fields = { correction: correction.value, newDice: seen.value.newDice, revision: seen.value.revision }
  if (await acts.once(() => acts.request('correct', fields))) dialog.close()
}

/** The Enter that opened this may still be held down. */
function ignoreHeld(event: KeyboardEvent): void {
  if (event.repeat) event.preventDefault()
}
</script>

<template>
  <DialogFrame :title="`${WORDS[opened.how].title} #${opened.entry}`" :width="48">
    <form class="stack" @submit.prevent="commit" @keydown.enter="ignoreHeld">
      <div class="was" role="region" aria-label="What the entry says" tabindex="0">
        <PastEntry :entry="opened.entry" />
      </div>
      <LineField
        v-if="'line' in opened"
        v-model="line"
        :label="opened.how === 'amend' ? 'What happened instead' : 'What happened before it'"
        :parsed="parsed"
      />
      <div
        class="card foreseen"
        role="region"
        aria-label="What would differ"
        aria-live="polite"
        tabindex="0"
        :aria-busy="!isCurrent && !isRefusal(worded)"
      >
        <WhatDiffers v-if="sight?.kind === 'correction'" :preview="sight" />
        <p v-else-if="sight" :class="sight.code === 'unreadable' ? 'soft' : 'harm'">{{ sight.message }}</p>
      </div>
      <div class="row">
        <span class="soft small grow">
          <template v-if="seen"
            >This plays {{ count(seen.played, 'act') }}. One undo takes it all back.</template
          >
          <template v-else-if="!isRefusal(sight)">Working it out…</template>
        </span>
        <button
          v-if="isCurrent && isRefusal(sight) && sight.liftable && 'line' in opened"
          type="button"
          class="button"
          @click="line += ' anyway'"
        >
          Do it anyway
        </button>
        <button class="button primary" :aria-disabled="!seen" :data-first="'line' in opened ? undefined : ''">
          {{ WORDS[opened.how].submit }}
        </button>
      </div>
    </form>
  </DialogFrame>
</template>

<style scoped>
.was {
  border-left: 3px solid var(--line-strong);
  max-height: 9rem;
  min-height: 2.6rem;
  overflow-y: auto;
  padding-left: 0.75rem;
}

.foreseen {
  height: 19rem;
  overflow-y: auto;
}

.primary[aria-disabled='true'] {
  cursor: default;
  opacity: 0.45;
}
</style>
