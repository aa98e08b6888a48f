<script setup lang="ts">
import { onKeyStroke } from '@vueuse/core'
import { toRef, useTemplateRef } from 'vue'
import { sameName } from '@shared/base/names'
import { useNameSearch } from './name-search'

/** Names like the one being typed in a box nearby. Unlike a picker's list, they never take Enter from that `box`. */
const {
  names,
  typed,
  most = Infinity,
  box = null,
} = defineProps<{ label: string; names: string[]; typed: string; most?: number; box?: HTMLElement | null }>()
defineEmits<{ pick: [name: string] }>()
const found = useNameSearch(
  () => names.map((name) => ({ name })),
  toRef(() => typed),
)

const offers = useTemplateRef<HTMLElement>('offers')

/** The arrows lead down from the box through the names, and back up. */
function step(event: KeyboardEvent): void {
  const stops = [box, ...(offers.value?.querySelectorAll('button') ?? [])]
  event.preventDefault()
  stops[stops.findIndex((stop) => stop === event.target) + (event.key === 'ArrowDown' ? 1 : -1)]?.focus()
}
onKeyStroke('ArrowDown', step, { target: () => box })
</script>

<template>
  <div
    ref="offers"
    class="row offers"
    role="group"
    :aria-label="label"
    @keydown.down="step"
    @keydown.up="step"
  >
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
