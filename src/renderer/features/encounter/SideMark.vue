<script setup lang="ts">
import type { Side } from '@shared/world/creatures/model'

/** The sides differ in shape, so that they are told apart without colour. A hundred icons would slow every frame. */
defineProps<{ side: Side }>()
</script>

<template>
  <span v-if="side === 'foe'" class="mark triangle harm" role="img" aria-label="enemy" />
  <span v-else-if="side === 'ally'" class="mark ring" role="img" aria-label="ally" />
  <span v-else class="mark dot" />
</template>

<style scoped>
.mark {
  display: inline-block;
  flex: none;
  forced-color-adjust: preserve-parent-color;
  height: 0.6rem;
  width: 0.6rem;
}

.triangle {
  border-bottom: 0.6rem solid;
  border-inline: 0.3rem solid transparent;
}

.ring {
  border: 0.125rem solid;
  border-radius: 50%;
}

.dot {
  background: currentColor;
  border-radius: 50%;
}
</style>
