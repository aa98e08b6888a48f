<script setup lang="ts">
import { PenLine } from '@lucide/vue'
import ActionButton from '../actions/ActionButton.vue'
import { useLogPages } from './log-pages'
import LogList from './LogList.vue'

/** The order shows whose turn it is; here, turns would crowd out all else. The Log view has them. */
const NO_TURNS = { noTurns: true }
const { entries, readOlder } = useLogPages(() => NO_TURNS)
</script>

<template>
  <div class="row head">
    <h2 class="eyebrow grow">Log</h2>
    <ActionButton action="addNote" class="quiet slim"><PenLine /> Note</ActionButton>
  </div>
  <LogList :entries="entries" label="Log" brief @older="readOlder"
    >All that happens is written here, and can be undone.</LogList
  >
</template>

<style scoped>
.head {
  padding: 0.4rem 0.4rem 0.15rem 0.85rem;
}
</style>
