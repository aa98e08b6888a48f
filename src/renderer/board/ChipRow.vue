<script setup lang="ts">
import WhyText from '../ui/WhyText.vue'
import type { Chip } from './facts'

defineProps<{ chips: Chip[] }>()
</script>

<template>
  <div class="row chips">
    <WhyText v-for="(chip, index) in chips" :key="index" :why="chip.why" class="chip" :class="chip.tone">
      <component :is="chip.icon" v-if="chip.icon" /><span class="clip">{{ chip.text }}</span>
    </WhyText>
  </div>
</template>

<style scoped>
.chips {
  gap: 0.2rem 0.3rem;
}
</style>
