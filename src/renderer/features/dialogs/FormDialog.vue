<script setup lang="ts">
import DialogFrame from './DialogFrame.vue'

defineProps<{ title: string; submit: string; width?: number }>()
defineEmits<{ submit: [] }>()
</script>

<template>
  <DialogFrame :title="title" :width="width">
    <form class="stack" @submit.prevent="$emit('submit')">
      <slot />
      <div class="row foot">
        <slot name="beside" />
        <span class="grow" />
        <button class="button primary">{{ submit }}</button>
      </div>
    </form>
  </DialogFrame>
</template>

<style scoped>
/* It stays in reach however long the form grows. */
.foot {
  background: var(--card);
  bottom: -1rem;
  margin-block: -0.4rem;
  padding-block: 0.4rem;
  position: sticky;
}
</style>
