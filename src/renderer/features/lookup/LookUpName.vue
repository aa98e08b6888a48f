<script setup lang="ts">
import { computed } from 'vue'
import type { TopicKind } from '@shared/features/lookup/topics'
import { useLookUp } from './look-up'

/** A name that opens its card, or plain text if it has none. */
const { name, among } = defineProps<{ name: string; among: readonly TopicKind[] }>()
const lookUp = useLookUp()
const topic = computed(() => lookUp.called(name, among))
</script>

<template>
  <button v-if="topic" type="button" :aria-label="`Look up ${name}`" @click="lookUp.open(topic)">
    <slot>{{ name }}</slot>
  </button>
  <span v-else
    ><slot>{{ name }}</slot></span
  >
</template>

<style scoped>
button {
  text-decoration: underline dotted var(--soft);
  text-underline-offset: 0.2em;
}

button:hover {
  text-decoration: underline solid var(--gold);
}
</style>
