<script setup lang="ts">
import { PenLine } from '@lucide/vue'
import { computed } from 'vue'
import { isBareTurn } from '@shared/log/filter'
import ActionButton from '../ui/ActionButton.vue'
import { useLogPages } from './log-pages'
import LogList from './LogList.vue'

const { entries, readOlder } = useLogPages()

/** Bare turns would crowd out all else, so only the latest is shown here. The Log view has them all. */
const notable = computed(() => entries.value.filter((entry, index) => index === 0 || !isBareTurn(entry)))
</script>

<template>
  <div class="row head">
    <h2 class="eyebrow grow">Log</h2>
    <ActionButton action="addNote" class="quiet slim"><PenLine /> Note</ActionButton>
  </div>
  <LogList :entries="notable" label="Log" @older="readOlder"
    >All that happens is written here, and can be undone.</LogList
  >
</template>

<style scoped>
.head {
  padding: 0.4rem 0.4rem 0.15rem 0.85rem;
}
</style>
