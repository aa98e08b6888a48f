<script setup lang="ts">
import { ref } from 'vue'
import { useOrders } from '../app/orders'
import { useScreen } from '../app/screen'
import FormDialog from '../ui/FormDialog.vue'

const orders = useOrders()
const screen = useScreen()
const text = ref('')
</script>

<template>
  <FormDialog
    title="A note in the log"
    submit="Write it"
    :width="38"
    @submit="orders.give({ type: 'note', text }, screen.close)"
  >
    <input v-model="text" data-first aria-label="The note" autocomplete="off" />
  </FormDialog>
</template>
