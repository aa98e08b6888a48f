<script setup lang="ts">
import { Minus, Plus } from '@lucide/vue'
import { makeFaces, type Face } from '@shared/base/fudge-dice'

defineProps<{ faces: readonly Face[] }>()
</script>

<template>
  <span class="faces" role="img" :aria-label="`Dice: ${makeFaces(faces)}`">
    <span v-for="(face, index) in faces" :key="index"
      ><component :is="face > 0 ? Plus : Minus" v-if="face !== 0" :stroke-width="3.5"
    /></span>
  </span>
</template>

<style scoped>
.faces {
  display: inline-flex;
  gap: 0.15em;
  margin-right: 0.3em;
  vertical-align: -0.25em;
}

.faces > span {
  background: var(--ink);
  border-radius: 0.25em;
  color: var(--ground);
  display: grid;
  height: 1.2em;
  place-content: center;
  width: 1.2em;
}

.lucide {
  font-size: 0.8em;
}
</style>
