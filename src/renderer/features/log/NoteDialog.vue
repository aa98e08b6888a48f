<script setup lang="ts">
import { ref } from 'vue'
import { useDialog } from '../dialogs/dialog'
import FormDialog from '../dialogs/FormDialog.vue'

const dialog = useDialog()
const text = ref('')
</script>

<template>
  <FormDialog
    title="A note in the log"
    submit="Write it"
    :width="38"
    @submit="dialog.submit({ type: 'note', text })"
  >
    <input v-model="text" data-first aria-label="The note" autocomplete="off" />
  </FormDialog>
</template>
