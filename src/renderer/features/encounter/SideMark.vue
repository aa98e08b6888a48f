<script setup lang="ts">
import { Circle, Triangle } from '@lucide/vue'
import type { Side } from '@shared/world/creatures/model'

/** The sides differ in shape, so that they are told apart without colour. */
defineProps<{ side: Side }>()
</script>

<template>
  <Triangle v-if="side === 'foe'" class="mark harm" fill="currentColor" role="img" aria-label="enemy" />
  <Circle v-else-if="side === 'ally'" class="mark" stroke-width="4" role="img" aria-label="ally" />
  <Circle v-else class="mark" fill="currentColor" />
</template>

<style scoped>
.mark {
  font-size: 0.6rem;
}
</style>
