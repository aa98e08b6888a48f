<script setup lang="ts">
import { encode } from 'uqr'
import { computed } from 'vue'

/** In modules. The standard asks for this much blank around a code. */
const QUIET_ZONE = 4

const { text } = defineProps<{ text: string; label: string }>()
const code = computed(() => encode(text, { ecc: 'M', border: QUIET_ZONE }))
const path = computed(() =>
  code.value.data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join(''),
)
</script>

<template>
  <!-- Cameras want dark on light, whatever the theme. -->
  <svg :viewBox="`0 0 ${code.size} ${code.size}`" role="img" :aria-label="label" shape-rendering="crispEdges">
    <rect width="100%" height="100%" fill="white" />
    <path :d="path" fill="black" />
  </svg>
</template>

<style scoped>
svg {
  border-radius: var(--radius);
  display: block;
  forced-color-adjust: none;
}
</style>
