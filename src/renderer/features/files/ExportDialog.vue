<script setup lang="ts">
import { ClipboardCopy, Printer } from '@lucide/vue'
import { ref } from 'vue'
import type { Id } from '@shared/base/fields'
import { FORMAT_NAMES, FORMATS } from '@shared/features/exports/formats'
import { partyInSight } from '@shared/features/players/view'
import { useCampaign } from '../../state/connection'
import BigChoice from '../../ui/BigChoice.vue'
import DialogFrame from '../dialogs/DialogFrame.vue'
import { useExporting } from './exporting'

const GROUPS = Object.entries(
  Object.groupBy(FORMAT_NAMES, (name) => (FORMATS[name].about === 'party' ? 'The party' : 'What happened')),
)
const { save, copyForChat, printHandout } = useExporting()
const campaign = useCampaign()
const who = ref<Id>()
</script>

<template>
  <DialogFrame title="Export" :width="46">
    <div class="choices">
      <BigChoice title="Copy for a chat" :icon="ClipboardCopy" data-first @click="copyForChat"
        >A line each, to the clipboard</BigChoice
      >
      <BigChoice title="Print the handout" :icon="Printer" @click="printHandout(who)"
        >On paper, or as a PDF</BigChoice
      >
    </div>
    <label class="field whose">
      <span>Pages of the handout</span>
      <select v-model="who">
        <option :value="undefined">Everyone’s</option>
        <option v-for="{ id, name } in partyInSight(campaign)" :key="id" :value="id">
          {{ name }}’s alone
        </option>
      </select>
    </label>
    <template v-for="[title, formats] in GROUPS" :key="title">
      <h3>{{ title }}</h3>
      <div class="choices">
        <BigChoice
          v-for="format in formats"
          :key="format"
          :title="FORMATS[format].label"
          @click="save(format, format === 'html' ? { who } : {})"
        >
          {{ FORMATS[format].purpose }}
        </BigChoice>
      </div>
    </template>
  </DialogFrame>
</template>

<style scoped>
.whose {
  align-items: center;
  display: flex;
  flex-direction: row;
  gap: 0.6rem;
  justify-content: end;
}

.whose select {
  width: auto;
}

.choices {
  display: grid;
  gap: 0.5rem;
  grid-template-columns: repeat(auto-fill, minmax(17rem, 1fr));
}
</style>
