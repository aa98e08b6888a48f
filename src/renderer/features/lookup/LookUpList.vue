<script setup lang="ts">
import LookUpName from './LookUpName.vue'

/** A line of a stat block, as it is written. Each rule or spell that it lists opens its card. */
defineProps<{ text: string }>()
/** A comma in brackets parts nothing. */
const BETWEEN_ITEMS = /(, |; | · )(?![^()]{0,80}\))/
</script>

<template>
  <LookUpName
    v-for="(item, index) in text.split(BETWEEN_ITEMS)"
    :key="index"
    :name="item"
    :among="['rule', 'spell']"
  />
</template>
