<script setup lang="ts">
import { PenLine } from '@lucide/vue'
import { computedAsync } from '@vueuse/core'
import { computed } from 'vue'
import type { Entry } from '@shared/engine/events'
import ActionButton from '../actions/ActionButton.vue'
import LostPlay from '../corrections/LostPlay.vue'
import { readEntry } from '../corrections/read-entry'
import { useLogPages } from './log-pages'
import LogList from './LogList.vue'

/** The order shows whose turn it is; here, turns and struck copies would crowd out all else. The Log view has them. */
const WHAT_MATTERS = { noTurns: true, noStruck: true }
const { entries, readOlder } = useLogPages(() => WHAT_MATTERS)

/** A correction is written before the acts that it plays, so it may lie beyond the pages that have been read. */
const beyond = computedAsync(() => {
  const whole = entries.value.at(-1)?.partOf
  return whole === undefined ? undefined : readEntry(whole)
})

const stepOf = ({ id, partOf }: Entry): number => partOf ?? id
const isPart = ({ partOf }: Entry): number => Number(partOf !== undefined)

/** Each correction stands above the acts that it played, as it is the outcome of them all. */
const listed = computed(() => {
  const whole = beyond.value && beyond.value.id === entries.value.at(-1)?.partOf ? [beyond.value] : []
  return [...entries.value, ...whole].sort((a, b) => stepOf(b) - stepOf(a) || isPart(a) - isPart(b))
})
</script>

<template>
  <div class="row head">
    <h2 class="eyebrow grow">Log</h2>
    <ActionButton action="addNote" class="quiet slim"><PenLine /> Note</ActionButton>
  </div>
  <LostPlay />
  <LogList :entries="listed" label="Log" brief @older="readOlder"
    >All that happens is written here, and can be undone.</LogList
  >
</template>

<style scoped>
.head {
  padding: 0.4rem 0.4rem 0.15rem 0.85rem;
}
</style>
