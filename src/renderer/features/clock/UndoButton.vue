<script setup lang="ts">
import { Undo2 } from '@lucide/vue'
import { useConnection } from '../../state/connection'
import ActionButton from '../actions/ActionButton.vue'

const connection = useConnection()
</script>

<template>
  <div class="undo">
    <div class="frame">
      <div class="two-lines">
        <ActionButton action="undo" aria-describedby="undo-what"><Undo2 /> Undo</ActionButton>
        <span id="undo-what" class="soft small">{{ connection.snapshot?.undo }}</span>
      </div>
    </div>
  </div>
</template>

<style scoped>
.undo {
  background: var(--raised);
  border-radius: var(--radius-small);
  flex: 0 1 17rem;
  min-width: 5.5rem;
  position: relative;
}

/* Its size owes nothing to its words, so the button never moves from under the pointer. */
.frame {
  align-items: center;
  contain: size layout;
  display: flex;
  height: 100%;
  inset: 0;
  padding-inline: 0.55rem;
  position: absolute;
  width: 100%;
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
  border: 1px solid var(--line);
  border-radius: var(--radius-small);
  content: '';
  inset: 0;
  position: absolute;
}

.undo :deep(button:enabled:hover)::after {
  border-color: var(--gold);
}

.undo :deep(button:focus-visible)::after {
  outline: 2px solid var(--gold);
  outline-offset: 1px;
}
</style>
