<script setup lang="ts">
import { toRef } from 'vue'
import { sameName } from '@shared/base/names'
import { useNameSearch } from './name-search'

/** Names like the one being typed in a box nearby. Unlike a picker's list, they never take Enter from that box. */
const {
  names,
  typed,
  most = Infinity,
} = defineProps<{ label: string; names: string[]; typed: string; most?: number }>()
defineEmits<{ pick: [name: string] }>()
const found = useNameSearch(
  () => names.map((name) => ({ name })),
  toRef(() => typed),
)
</script>

<template>
  <div class="row offers" role="group" :aria-label="label">
    <button
      v-for="{ name } in found.slice(0, most)"
      :key="name"
      type="button"
      class="button slim"
      :aria-pressed="sameName(name, typed)"
      @click="$emit('pick', name)"
    >
      {{ name }}
    </button>
  </div>
</template>

<style scoped>
.offers {
  align-content: start;
  gap: 0.25rem;
}
</style>
