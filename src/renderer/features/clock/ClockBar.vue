<script setup lang="ts">
import { MoonStar, Redo2, Search, Swords } from '@lucide/vue'
import { computed } from 'vue'
import { useConnection } from '../../state/connection'
import { keyLabel } from '../../ui/keys'
import ActionButton from '../actions/ActionButton.vue'
import MainMenu from '../actions/MainMenu.vue'
import SeatsSign from '../seats/SeatsSign.vue'
import ClockFace from './ClockFace.vue'
import UndoButton from './UndoButton.vue'

const ADVANCES = ['advanceRound', 'advanceMinutes', 'advanceHour', 'advanceToDawn'] as const
const connection = useConnection()
const redo = computed(() => connection.snapshot?.redo)
</script>

<template>
  <header class="row">
    <ClockFace />
    <ActionButton v-for="action in ADVANCES" :key="action" :action="action" />
    <ActionButton action="advanceTo">To…</ActionButton>
    <ActionButton action="rest"><MoonStar /> Rest</ActionButton>
    <ActionButton action="pass" />
    <ActionButton action="startFight"><Swords /> Fight</ActionButton>
    <div class="history">
      <SeatsSign />
      <UndoButton />
      <ActionButton action="redo" aria-label="Redo" :aria-description="redo"><Redo2 /></ActionButton>
      <ActionButton action="palette"
        ><Search /><span class="unseen">Type a line</span> <kbd>{{ keyLabel('Mod+K') }}</kbd></ActionButton
      >
      <MainMenu />
    </div>
  </header>
</template>

<style scoped>
header {
  background: var(--panel);
  border-bottom: 1px solid var(--line);
  gap: 0.35rem;
  padding: 0.5rem 0.85rem;
}

.history {
  display: flex;
  flex: 1 1 20rem;
  gap: 0.35rem;
  justify-content: end;
  min-width: 0;
}

.history > :deep(.quiet) {
  gap: 0.25rem;
  padding-inline: 0.1rem;
}
</style>
