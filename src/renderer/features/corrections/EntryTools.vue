<script setup lang="ts">
import { BetweenHorizontalStart, History, Strikethrough } from '@lucide/vue'
import { computed } from 'vue'
import { stands, type Entry } from '@shared/engine/events'
import type { Correction } from '@shared/features/corrections/model'
import { useScreen } from '../../state/screen'
import CorrectionDialog from './CorrectionDialog.vue'
import { useUndoTo } from './undo-to'

/** `brief` leaves all but the first to their icons. */
const { entry, brief } = defineProps<{ entry: Entry; brief?: boolean }>()
const screen = useScreen()
const undoTo = useUndoTo()
const open = (opened: Correction): void => screen.open(CorrectionDialog, { opened })

const tools = computed(() => {
  const { id, undone, struckBy, corrects, lostTo } = entry
  // One that is out of reach is offered all the same, so that the GM is told why.
  const isAct = !undone && struckBy === undefined && corrects === undefined
  return [
    { label: 'Change', when: isAct, use: () => open({ how: 'amend', entry: id, line: '' }) },
    { label: 'Strike out', icon: Strikethrough, when: isAct, use: () => open({ how: 'strike', entry: id }) },
    {
      label: 'Insert before',
      icon: BetweenHorizontalStart,
      when: isAct,
      use: () => open({ how: 'insert', entry: id, line: '' }),
    },
    { label: 'Undo to here', icon: History, when: stands(entry), use: () => undoTo(id) },
    { label: 'Play again', when: lostTo !== undefined, use: () => open({ how: 'replay', entry: id }) },
  ].filter(({ when }) => when)
})
</script>

<template>
  <div class="tools">
    <button
      v-for="{ label, icon, use } in tools"
      :key="label"
      type="button"
      class="button quiet slim"
      :aria-label="`${label}: #${entry.id}`"
      :title="label"
      @click="use"
    >
      <component :is="icon" v-if="icon" /><template v-if="!icon || !brief">{{ label }}</template>
    </button>
  </div>
</template>

<style scoped>
.tools {
  display: flex;
  flex: none;
}

.tools .button {
  color: var(--gold);
  font-size: 0.75rem;
  min-height: 1.5rem;
  padding: 0 0.28rem;
}
</style>
