<script setup lang="ts">
import type { Shift } from '@shared/features/previews/rules'

const MOST_FIGURES = 3
const MOST_PEOPLE = 8

defineProps<{ shifts: Shift[] }>()
</script>

<template>
  <span class="shifts small">
    <span v-for="{ figure, people } in shifts.slice(0, MOST_FIGURES)" :key="figure">
      <span class="soft">{{ figure }}:</span>
      <template v-for="(person, place) in people.slice(0, MOST_PEOPLE)" :key="place"
        >{{ place > 0 ? ', ' : ' ' }}<span class="person">{{ person }}</span></template
      >{{ people.length > MOST_PEOPLE ? ', and others' : '' }}
    </span>
    <span v-if="shifts.length > MOST_FIGURES" class="soft"
      >and {{ shifts.length - MOST_FIGURES }} more figures</span
    >
    <span v-if="shifts.length === 0" class="soft">No figure of this party changes.</span>
  </span>
</template>

<style scoped>
.shifts {
  display: grid;
}

/* A line breaks between people, not between a figure and what it becomes. */
.person {
  display: inline-block;
}
</style>
