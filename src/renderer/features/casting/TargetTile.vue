<script setup lang="ts">
import { Check } from '@lucide/vue'
import { useId } from 'vue'

defineProps<{ name: string; chances: string; picked: boolean }>()
defineEmits<{ toggle: [] }>()
const id = useId()
</script>

<template>
  <div class="tile" :class="{ picked }">
    <button type="button" :aria-describedby="id" :aria-pressed="picked" @click="$emit('toggle')">
      <Check v-if="picked" /><span class="clip">{{ name }}</span>
    </button>
    <span :id="id" class="soft chances">{{ chances }}</span>
  </div>
</template>

<style scoped>
.tile {
  align-content: center;
  background: var(--raised);
  border: 1px solid var(--line);
  border-radius: var(--radius-small);
  display: grid;
  line-height: 1.2;
  min-height: var(--control);
  position: relative;
}

.tile:hover,
.picked {
  border-color: var(--gold);
}

.picked {
  background: var(--gold-wash);
}

button {
  align-items: center;
  display: flex;
  gap: 0.2rem;
  min-height: 1.5rem;
  min-width: 0;
  padding-inline: 0.5rem;
}

/* The whole tile takes the click, but the button is called by the name alone. */
button::after {
  content: '';
  inset: 0;
  position: absolute;
}

.chances:not(:empty) {
  font-size: 0.75rem;
  margin-top: -0.2rem;
  padding: 0 0.5rem 0.1rem;
}
</style>
