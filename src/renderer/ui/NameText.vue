<script setup lang="ts">
import { computed } from 'vue'

/** Cut short if need be, but never at the cost of the number that tells one of a kind from the next. */
const { name } = defineProps<{ name: string }>()
const tail = computed(() => /\s(\d+|[A-Z]{1,2})$/.exec(name)?.[0] ?? '')
</script>

<template>
  <span class="name-text" :title="name"
    ><span class="clip">{{ name.slice(0, name.length - tail.length) }}</span
    >{{ tail }}</span
  >
</template>

<style>
.name-text {
  display: flex;
  min-width: 0;
  white-space: pre;
}
</style>
