<script setup lang="ts">
import { computed, useTemplateRef } from 'vue'
import { isRefusal } from '@shared/base/refusal'
import type { Parsed } from '@shared/features/quick-entry/parse'

const MOST_OFFERED = 6

const line = defineModel<string>({ required: true })
const { parsed } = defineProps<{ label: string; parsed?: Parsed }>()
const box = useTemplateRef<HTMLInputElement>('box')
const offers = computed(() => (line.value.trim() ? (parsed?.completions.slice(0, MOST_OFFERED) ?? []) : []))
/** Tab leaves a whole line alone, so that it can reach the buttons. */
const byTab = computed(() => (isRefusal(parsed?.result) ? offers.value[0] : undefined))

function take(completed: string): void {
  line.value = completed
  box.value?.focus()
}

function complete(event: KeyboardEvent): void {
  if (!byTab.value) return
  event.preventDefault()
  event.stopPropagation()
  take(byTab.value.line)
}

/** Only the words that an offer adds to the line, or finishes. */
const endOf = (completed: string): string => completed.slice(line.value.lastIndexOf(' ') + 1).trim()
</script>

<template>
  <div>
    <label class="field"
      ><span>{{ label }}</span
      ><input
        ref="box"
        v-model="line"
        data-first
        spellcheck="false"
        autocomplete="off"
        @keydown.tab.exact="complete"
    /></label>
    <div class="row offers" role="group" aria-label="Ways to go on">
      <button
        v-for="offer in offers"
        :key="offer.line"
        type="button"
        class="button slim"
        @click="take(offer.line)"
      >
        {{ endOf(offer.line) }} <kbd v-if="offer === byTab">Tab</kbd>
      </button>
    </div>
  </div>
</template>

<style scoped>
.offers {
  gap: 0.3rem;
  margin-top: 0.35rem;
  min-height: var(--control-slim);
}
</style>
