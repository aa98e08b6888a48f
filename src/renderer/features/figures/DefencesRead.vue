<script setup lang="ts">
import { computed } from 'vue'
import { defenceWords, idlePhrases } from './defence-words'

/** Says back what a Defences box holds, so that a slip shows before a fight does. */
const { text = '' } = defineProps<{ text?: string }>()
const read = computed(() => defenceWords(text).join('; '))
const idle = computed(() =>
  idlePhrases(text)
    .map((phrase) => `“${phrase}”`)
    .join(', '),
)
</script>

<template>
  <p class="soft small">
    <template v-if="read">Defences read as: {{ read }}. </template>
    <span v-if="idle" class="idle">Nothing comes of {{ idle }}.</span>
    <template v-else-if="!read">Defences are plain words, such as “resist fire 10; immune cold”.</template>
  </p>
</template>

<style scoped>
/* It keeps its height, so that what is beneath stays under the pointer as the box is left. */
p {
  min-height: 2lh;
}

.idle {
  color: var(--gold);
}
</style>
