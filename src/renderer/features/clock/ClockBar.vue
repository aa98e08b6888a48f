<script setup lang="ts">
import { MoonStar, Redo2, Search, Swords, Undo2 } from '@lucide/vue'
import { useConnection } from '../../state/connection'
import { keyLabel } from '../../ui/keys'
import ActionButton from '../actions/ActionButton.vue'
import MainMenu from '../actions/MainMenu.vue'
import SeatsSign from '../seats/SeatsSign.vue'
import ClockFace from './ClockFace.vue'

const ADVANCES = ['advanceRound', 'advanceMinutes', 'advanceHour', 'advanceToDawn'] as const
const connection = useConnection()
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
      <div class="undo">
        <div class="two-lines">
          <ActionButton action="undo" aria-describedby="undo-what"><Undo2 /> Undo</ActionButton>
          <span id="undo-what" class="soft small">{{ connection.snapshot?.undo }}</span>
        </div>
      </div>
      <ActionButton action="redo" aria-label="Redo" :aria-description="connection.snapshot?.redo"
        ><Redo2
      /></ActionButton>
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

.undo {
  align-items: center;
  background: var(--raised);
  border: 1px solid var(--line);
  border-radius: var(--radius-small);
  display: flex;
  max-width: 17rem;
  min-width: 5rem;
  padding-inline: 0.55rem;
  position: relative;
}

.undo:has(:enabled):hover {
  border-color: var(--gold);
}

.undo:has(:focus-visible) {
  outline: 2px solid var(--gold);
  outline-offset: 1px;
}

/* The words run on under the button, as there is little room beside it. */
.undo :deep(button) {
  background: none;
  border: 0;
  line-height: 1;
  margin-right: 0.35rem;
  min-height: 0;
  outline: none;
  padding: 0;
  vertical-align: top;
}

/* The words beside the button are not part of its name, but a click on them counts. */
.undo :deep(button)::after {
  content: '';
  inset: 0;
  position: absolute;
}
</style>
