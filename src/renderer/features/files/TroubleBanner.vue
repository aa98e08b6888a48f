<script setup lang="ts">
import { TriangleAlert, X } from '@lucide/vue'
import { onUnmounted } from 'vue'
import type { Trouble } from '@shared/protocol/requests'
import { useActions } from '../../state/actions'
import { useActs } from '../../state/acts'
import { useConnection } from '../../state/connection'
import { useScreen } from '../../state/screen'
import { realDate } from './backup-words'

defineProps<{ trouble: Trouble }>()
const connection = useConnection()
const acts = useActs()
const actions = useActions()
const screen = useScreen()

// Whatever was refused while the trouble lasted would be taken for a fault that is still there.
onUnmounted(() => {
  if (screen.notice?.tone === 'harm') screen.notice = null
})

async function recover(): Promise<void> {
  await acts.once(() => acts.request('recover', {}))
}
</script>

<template>
  <div class="row trouble" role="alert">
    <TriangleAlert class="harm" />
    <p class="grow">{{ trouble.message }}</p>
    <button v-if="trouble.backup" class="button primary" @click="recover">
      Restore {{ trouble.backup.gameDate }}, saved {{ realDate(trouble.backup) }}
    </button>
    <button
      v-if="connection.snapshot?.file === trouble.path"
      class="button"
      @click="actions.start('saveCopy')"
    >
      Save a copy
    </button>
    <button class="button quiet" aria-label="Dismiss" @click="connection.trouble = null"><X /></button>
  </div>
</template>

<style scoped>
.trouble {
  background: var(--danger-wash);
  border-top: 2px solid var(--danger);
  inset: auto 0 0;
  overflow-wrap: anywhere;
  padding: 0.5rem 0.85rem;
  position: fixed;
  z-index: 9;
}
</style>
