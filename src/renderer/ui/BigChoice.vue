<script setup lang="ts">
import type { Component } from 'vue'

defineProps<{ title: string; icon?: Component }>()
</script>

<template>
  <button type="button" class="button">
    <component :is="icon" v-if="icon" />
    <span class="grow">
      <strong>{{ title }}</strong>
      <span class="soft small"><slot /></span>
    </span>
  </button>
</template>

<style scoped>
.button {
  gap: 0.8rem;
  overflow-wrap: anywhere;
  padding: 0.55rem 0.85rem;
  white-space: normal;
  width: 100%;
}

.lucide {
  color: var(--gold);
  font-size: 1.3rem;
}

strong {
  display: block;
}
</style>
