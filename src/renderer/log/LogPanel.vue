<script setup lang="ts">
import { useLogPages } from './log-pages'
import LogList from './LogList.vue'

const { entries, readOlder } = useLogPages()
</script>

<template>
  <h2 class="eyebrow">Log</h2>
  <LogList :entries="entries" label="Log" @older="readOlder"
    >All that happens is written here, and can be undone.</LogList
  >
</template>

<style scoped>
h2 {
  padding: 0.8rem 0.85rem 0.4rem;
}
</style>
