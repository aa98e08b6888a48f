<script setup lang="ts">
defineEmits<{ discard: [] }>()
</script>

<template>
  <p class="row small">
    These boxes hold your edits from before, which are not saved yet.
    <button type="button" class="button slim" @click="$emit('discard')">Discard them</button>
  </p>
</template>
