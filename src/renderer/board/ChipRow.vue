<script setup lang="ts">
import WithTip from '../ui/WithTip.vue'
import type { Chip } from './facts'

defineProps<{ chips: Chip[] }>()
defineEmits<{ open: [chip: Chip] }>()
</script>

<template>
  <div class="row chips">
    <WithTip v-for="(chip, index) in chips" :key="index" :tip="chip.why">
      <button class="chip" :class="chip.tone" @click="$emit('open', chip)">
        <component :is="chip.icon" v-if="chip.icon" /><span class="clip">{{ chip.text }}</span>
      </button>
    </WithTip>
  </div>
</template>

<style scoped>
.chips {
  gap: 0.2rem 0.3rem;
}
</style>
