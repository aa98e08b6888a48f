<script setup lang="ts">
import { computed, ref, useTemplateRef } from 'vue'
import { isRefusal } from '@shared/base/refusal'
import { doubtsAbout } from '@shared/features/stat-blocks/prose'
import { readStatBlocks } from '@shared/features/stat-blocks/read'
import { useActs } from '../../state/acts'
import { useScreen } from '../../state/screen'
import SelectField from '../../ui/SelectField.vue'
import { useDialog } from '../dialogs/dialog'
import FormDialog from '../dialogs/FormDialog.vue'
import { useUnsent } from '../dialogs/unsent'
import MonsterDialog from './MonsterDialog.vue'
import StatBlock from './StatBlock.vue'

const emit = defineEmits<{ kept: [name: string] }>()
const acts = useActs()
const screen = useScreen()
const dialog = useDialog()
const pasted = useUnsent('stat block', '')
const box = useTemplateRef<HTMLTextAreaElement>('box')
const column = ref(0)
const read = computed(() => readStatBlocks(pasted.value))
const creatures = computed(() => (isRefusal(read.value) ? [] : read.value))
const draft = computed(() => creatures.value[column.value] ?? creatures.value[0])
const columns = computed(() =>
  creatures.value.map(({ name }, value) => ({ value, label: `${value + 1}. ${name}` })),
)

function onKept(name: string): void {
  emit('kept', name)
  // A table's other creatures may be wanted too.
  if (creatures.value.length > 1) return
  pasted.value = ''
  dialog.close()
}

function mend(): void {
  if (acts.accepted(read.value) && draft.value) screen.open(MonsterDialog, { draft: draft.value, onKept })
}
</script>

<template>
  <FormDialog title="Paste a stat block" submit="Check and keep" :width="62" @submit="mend">
    <div class="halves">
      <label class="field">
        <span>Stat block</span>
        <!-- What was left here is selected, so that a new paste takes its place. -->
        <textarea ref="box" v-model="pasted" spellcheck="false" data-first @focus.once="box?.select()" />
      </label>
      <section class="card stack" aria-label="What was read" tabindex="0">
        <p v-if="isRefusal(read)" class="harm" role="status">{{ read.message }}</p>
        <template v-else-if="draft && pasted.trim()">
          <SelectField v-if="columns.length > 1" v-model="column" label="Column" :options="columns" />
          <p class="display name">{{ draft.name || 'No name was found' }}</p>
          <p v-for="doubt in doubtsAbout(draft)" :key="doubt" class="harm small">{{ doubt }}</p>
          <StatBlock :monster="draft" />
        </template>
        <p v-else class="soft">
          Paste the SRD’s table, or an adventure’s paragraph. What is read shows here, and the rest stays as
          notes.
        </p>
      </section>
    </div>
  </FormDialog>
</template>

<style scoped>
.halves {
  align-items: end;
  display: grid;
  gap: 0.75rem;
  grid-template-columns: repeat(auto-fit, minmax(min(20rem, 100%), 1fr));
}

textarea,
section {
  height: min(30rem, 65dvh);
  overflow-y: auto;
  resize: none;
}

.name {
  font-size: 1.3rem;
}
</style>
