<script setup lang="ts">
import { X } from '@lucide/vue'

defineProps<{ label: string; names: readonly string[] }>()
defineEmits<{ remove: [name: string] }>()
</script>

<template>
  <ul v-if="names.length > 0" class="row" :aria-label="label">
    <li v-for="name in names" :key="name" class="chip">
      <slot :chip="name"
        ><span class="clip">{{ name }}</span></slot
      >
      <button type="button" :aria-label="`Remove ${name}`" @click="$emit('remove', name)"><X /></button>
    </li>
  </ul>
</template>

<style scoped>
ul {
  gap: 0.3rem;
}

.chip {
  padding-right: 0.1rem;
}

button {
  color: var(--soft);
  display: grid;
  height: 1.5rem;
  place-items: center;
  width: 1.5rem;
}
</style>
