<script setup lang="ts">
import type { Id } from '@shared/base/fields'
import { useScreen } from '../app/screen'
import DialogFrame from '../ui/DialogFrame.vue'
import HarmForm from './HarmForm.vue'

defineProps<{ who: Id; title: string }>()
const screen = useScreen()
</script>

<template>
  <DialogFrame :title="title"><HarmForm :who="who" first @done="screen.close()" /></DialogFrame>
</template>
