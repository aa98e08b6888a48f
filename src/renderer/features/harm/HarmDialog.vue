<script setup lang="ts">
import type { Id } from '@shared/base/fields'
import { useScreen } from '../../state/screen'
import DialogFrame from '../dialogs/DialogFrame.vue'
import HarmForm from './HarmForm.vue'

defineProps<{ who: Id; title: string }>()
const screen = useScreen()
</script>

<template>
  <DialogFrame :title="title"><HarmForm :who="who" first @done="screen.close()" /></DialogFrame>
</template>
