<script setup lang="ts">
import type { ShownDialog } from '../../state/screen'
import { provideDialog } from './dialog'

const { dialog } = defineProps<{ dialog: ShownDialog }>()
provideDialog(dialog.id)
</script>

<template>
  <component :is="dialog.component" v-bind="dialog.props" />
</template>
