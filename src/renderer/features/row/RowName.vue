<script setup lang="ts">
import type { Id } from '@shared/base/fields'
import NameText from '../../ui/NameText.vue'
import type { RowFacts } from './facts'
import HitPoints from './HitPoints.vue'

defineProps<{ who: Id; facts: RowFacts }>()
defineEmits<{ sheet: [] }>()
</script>

<template>
  <div>
    <div class="line">
      <button class="display" @click="$emit('sheet')"><NameText :name="facts.name" /></button>
    </div>
    <p class="line soft small">
      <span class="clip">{{ facts.calling }}</span>
      <span v-if="facts.calling && facts.hp" aria-hidden="true">·</span>
      <HitPoints :who="who" :facts="facts" />
    </p>
  </div>
</template>

<style scoped>
.line {
  align-items: baseline;
  display: flex;
  gap: 0.3rem;
  white-space: nowrap;
}

.display {
  font-size: 1.35rem;
  line-height: 1.3;
  min-width: 0;
}

button:hover {
  color: var(--gold);
}
</style>
