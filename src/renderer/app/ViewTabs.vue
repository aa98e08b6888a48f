<script setup lang="ts">
import { UserPlus } from '@lucide/vue'
import ActionButton from '../ui/ActionButton.vue'
import { useScreen } from './screen'

const screen = useScreen()
</script>

<template>
  <nav class="row" aria-label="Views">
    <button
      class="button quiet slim"
      :aria-current="screen.view ? undefined : 'page'"
      @click="screen.view = null"
    >
      Party
    </button>
    <span class="grow" />
    <ActionButton action="addCharacter" class="quiet slim"><UserPlus /> Add a character</ActionButton>
  </nav>
</template>

<style scoped>
nav {
  gap: 0.2rem;
  padding: 0.5rem 0.85rem 0.4rem;
}
</style>
