<script setup lang="ts">
import { computed, onMounted, useTemplateRef } from 'vue'
import type { RolledCast } from '@shared/features/previews/rehearse'
import AmountField from '../../ui/AmountField.vue'
import { isByMouse, isSecondClick } from '../../ui/clicks'
import { focusAndSelect } from '../../ui/focus'
import { toggled } from '../../ui/options'
import { useDialog } from '../dialogs/dialog'
import LogLines from '../lines/LogLines.vue'
import ResultRow from './ResultRow.vue'
import { useReview } from './review'

const { rolled } = defineProps<{ rolled: RolledCast }>()
const dialog = useDialog()
const { called, missed, marks, shown, problem, land } = useReview(rolled)
const form = useTemplateRef<HTMLFormElement>('form')
const amount = computed(() => shown.value?.result.amount)
const advice = computed(() => {
  if (amount.value?.value === undefined) return 'yours to give'
  return called.value === undefined
    ? 'rolled: type the player’s total to replace it'
    : 'as called: clear the box to go back'
})

function focusFirst(): void {
  focusAndSelect(form.value?.querySelector<HTMLElement>('input, .primary'))
}
onMounted(focusFirst)

/** A total goes to its box from wherever it is begun, or Enter would land the rolled amount in its place. */
function catchAmount({ target, key }: KeyboardEvent): void {
  if (amount.value && /^\d$/.test(key) && !(target instanceof HTMLInputElement)) focusFirst()
}

/** After the mouse has marked someone, Enter should land the spell rather than mark them again. */
function returnToFirst(click: MouseEvent): void {
  if (isByMouse(click)) setTimeout(focusFirst)
}

/** The key that rolled, held down, lands nothing. On a choice that is already made, Enter lands. */
function enter(event: KeyboardEvent): void {
  const isMade = event.target instanceof Element && event.target.matches('[aria-pressed=true]')
  if (event.repeat || isMade) event.preventDefault()
  if (isMade && !event.repeat) form.value?.requestSubmit()
}

/** The button lies where Roll did. */
function ignoreDoubleClick(event: MouseEvent): void {
  if (isSecondClick(event)) event.preventDefault()
}
</script>

<template>
  <form
    ref="form"
    class="stack"
    aria-label="The result"
    @submit.prevent="land"
    @keydown="catchAmount"
    @keydown.enter="enter"
  >
    <div v-if="shown?.cast"><LogLines :lines="[shown.cast, ...shown.toll]" :since="shown.cast.at" /></div>
    <div v-if="amount || called !== undefined" class="row bottom amount">
      <AmountField v-model="called" label="Amount" :placeholder="amount?.value" />
      <p v-if="amount">
        <strong>{{ amount.words }}</strong> <span class="soft small">· {{ advice }}</span>
      </p>
    </div>
    <div v-if="shown" class="targets" @click="returnToFirst">
      <table>
        <thead>
          <tr>
            <th>Target</th>
            <th>How it goes</th>
            <th>Rolls and defences</th>
            <th class="figure">Change</th>
            <th class="figure">Left</th>
          </tr>
        </thead>
        <tbody>
          <ResultRow
            v-for="target in shown.result.targets"
            :key="target.who.id"
            :target="target"
            :spared="marks[target.who.id]?.spared ?? false"
            @mark="marks[target.who.id] = { ...marks[target.who.id], ...$event }"
            @turn-touch="missed = toggled(missed, target.who.id)"
          />
        </tbody>
      </table>
    </div>
    <p v-if="shown?.result.notes.length">
      <span class="eyebrow">Left to you</span> {{ shown.result.notes.join(' ') }}
    </p>
    <div class="row">
      <p class="grow harm" aria-live="polite">{{ problem }}</p>
      <button type="button" class="button" @click="dialog.close()">Cancel</button>
      <button class="button primary" @click="ignoreDoubleClick">
        Land it <kbd aria-hidden="true">↵</kbd>
      </button>
    </div>
  </form>
</template>

<style scoped>
.amount p {
  padding-bottom: 0.4rem;
}

.amount :deep(input) {
  font-size: 1.15rem;
  font-weight: 650;
}

/* The rolled amount stands until it is typed over. */
.amount :deep(::placeholder) {
  color: var(--gold);
}

.targets {
  max-height: max(10rem, 100vh - 19rem);
  overflow: auto;
}

table {
  overflow-wrap: normal;
  width: 100%;
}

.figure {
  text-align: right;
  width: 5.5rem;
}
</style>
