<script setup lang="ts">
import { computed } from 'vue'
import type { Entry } from '@shared/engine/events'
import { useLogSearch } from './log-search'

/** The links are tab stops only while the entry is `inHand`. */
const { entry } = defineProps<{ entry: Entry; inHand?: boolean }>()
const search = useLogSearch()
const marks = computed(() => {
  const { corrects, struckBy, replacedBy, replaces, partOf, dropped, lostTo } = entry
  return [
    // Playing lost acts again goes back to no earlier entry.
    { words: 'corrects', to: corrects === entry.id ? undefined : corrects },
    { words: dropped ? 'dropped, was' : 'replayed, was', to: replaces },
    { words: 'put in by', to: replaces === undefined ? partOf : undefined },
    { words: 'struck out by', to: struckBy },
    { words: 'now', to: replacedBy },
    { words: 'taken out of Redo by', to: lostTo },
  ].flatMap(({ words, to }) => (to === undefined ? [] : [{ words, to }]))
})
</script>

<template>
  <p v-if="marks.length > 0" class="marks soft">
    <button v-for="{ words, to } in marks" :key="words" :tabindex="inHand ? 0 : -1" @click="search.seek(to)">
      {{ words }} <u>#{{ to }}</u>
    </button>
  </p>
</template>

<style scoped>
.marks {
  column-gap: 0.75rem;
  display: flex;
  flex-wrap: wrap;
  font-size: 0.75rem;
}

button {
  min-height: 1.5rem;
}

u {
  color: var(--gold);
}
</style>
