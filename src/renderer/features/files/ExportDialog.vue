<script setup lang="ts">
import { ClipboardCopy, Printer } from '@lucide/vue'
import { FORMAT_NAMES, FORMATS } from '@shared/features/exports/formats'
import BigChoice from '../../ui/BigChoice.vue'
import DialogFrame from '../dialogs/DialogFrame.vue'
import { useExporting } from './exporting'

const GROUPS = Object.entries(
  Object.groupBy(FORMAT_NAMES, (name) => (FORMATS[name].about === 'party' ? 'The party' : 'What happened')),
)
const { save, copyForChat, printHandout } = useExporting()
</script>

<template>
  <DialogFrame title="Export" :width="46">
    <div class="choices">
      <BigChoice title="Copy for a chat" :icon="ClipboardCopy" data-first @click="copyForChat"
        >A line each, to the clipboard</BigChoice
      >
      <BigChoice title="Print the handout" :icon="Printer" @click="printHandout"
        >On paper, or as a PDF</BigChoice
      >
    </div>
    <template v-for="[title, formats] in GROUPS" :key="title">
      <h3>{{ title }}</h3>
      <div class="choices">
        <BigChoice
          v-for="format in formats"
          :key="format"
          :title="FORMATS[format].label"
          @click="save(format)"
        >
          {{ FORMATS[format].purpose }}
        </BigChoice>
      </div>
    </template>
  </DialogFrame>
</template>

<style scoped>
.choices {
  display: grid;
  gap: 0.5rem;
  grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
}
</style>
