<script setup lang="ts">
import { computed } from 'vue'
import { GLOSSARY } from '@shared/features/lookup/glossary'
import { useDialog } from '../dialogs/dialog'
import DialogFrame from '../dialogs/DialogFrame.vue'
import RuleWords from './RuleWords.vue'

const { name } = defineProps<{ name: string }>()
const dialog = useDialog()
const card = computed(() => GLOSSARY[name])
</script>

<template>
  <DialogFrame :title="name" :width="38">
    <RuleWords v-if="card" :card="card" />
    <div class="row">
      <span class="soft small grow">This is the usual rule. A creature’s own entry may differ.</span>
      <button class="button primary" data-first @click="dialog.close()">Done</button>
    </div>
  </DialogFrame>
</template>
