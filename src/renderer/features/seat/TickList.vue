<script setup lang="ts">
import { computed } from 'vue'

const { names } = defineProps<{ legend: string; names: string[] }>()
const ticked = defineModel<string[]>({ required: true })

// What is ticked stays in sight when it is not on offer, so that it can be unticked.
const shown = computed(() => [...new Set([...names, ...ticked.value])])
</script>

<template>
  <fieldset v-if="shown.length > 0">
    <legend class="eyebrow">{{ legend }}</legend>
    <div class="choices">
      <label v-for="name in shown" :key="name" class="button">
        <input v-model="ticked" type="checkbox" :value="name" /> {{ name }}
      </label>
    </div>
  </fieldset>
</template>

<style scoped>
label:has(:checked) {
  background: var(--gold-wash);
  border-color: var(--gold);
}
</style>
