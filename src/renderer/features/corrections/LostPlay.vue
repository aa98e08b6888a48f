<script setup lang="ts">
import { X } from '@lucide/vue'
import { shallowRef } from 'vue'
import type { Lost } from '@shared/protocol/requests'
import { useConnection } from '../../state/connection'
import { useScreen } from '../../state/screen'
import CorrectionDialog from './CorrectionDialog.vue'

// It is apart from the notice, which the new act may need for its own outcome.
const lost = shallowRef<Lost>()
const connection = useConnection()
const screen = useScreen()
// One act undone is a second thought, and its entry in the log is way back enough.
connection.onCommit((commit) => (lost.value = commit.lost?.count === 1 ? undefined : commit.lost))
connection.onReplace(() => (lost.value = undefined))
</script>

<template>
  <div aria-live="polite">
    <section v-if="lost" class="small" aria-label="Taken out of Redo">
      <p>
        <strong>{{ lost.count }} acts taken out of Redo:</strong> {{ lost.acts.join('; ')
        }}{{ lost.count > lost.acts.length ? '; and more' : '' }}.
      </p>
      <div class="row">
        <button
          v-if="lost.playable"
          class="button slim"
          @click="screen.open(CorrectionDialog, { opened: { how: 'replay', entry: lost.entry } })"
        >
          Play them again
        </button>
        <span class="grow" />
        <button class="button quiet slim" aria-label="Leave it" @click="lost = undefined"><X /></button>
      </div>
    </section>
  </div>
</template>

<style scoped>
section {
  background: var(--gold-wash);
  border: 1px solid var(--gold);
  border-radius: var(--radius-small);
  display: grid;
  gap: 0.3rem;
  margin: 0.2rem 0.6rem 0.4rem;
  overflow-wrap: anywhere;
  padding: 0.4rem 0.5rem;
}
</style>
