<script setup lang="ts">
import { ref } from 'vue'
import { useActs } from '../../state/acts'
import { useScreen } from '../../state/screen'
import FormDialog from '../dialogs/FormDialog.vue'

const acts = useActs()
const screen = useScreen()
const text = ref('')
</script>

<template>
  <FormDialog
    title="A note in the log"
    submit="Write it"
    :width="38"
    @submit="acts.give({ type: 'note', text }, screen.close)"
  >
    <input v-model="text" data-first aria-label="The note" autocomplete="off" />
  </FormDialog>
</template>
