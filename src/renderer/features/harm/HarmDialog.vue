<script setup lang="ts">
import type { Id } from '@shared/base/fields'
import { useDialog } from '../dialogs/dialog'
import DialogFrame from '../dialogs/DialogFrame.vue'
import HarmForm from './HarmForm.vue'

defineProps<{ who: Id; title: string }>()
const dialog = useDialog()
</script>

<template>
  <DialogFrame :title="title"><HarmForm :who="who" first @done="dialog.close()" /></DialogFrame>
</template>
