<script setup lang="ts">
import { Smartphone } from '@lucide/vue'
import { computed } from 'vue'
import { count } from '@shared/base/words'
import { useSeats } from '../../state/seats'
import ActionButton from '../actions/ActionButton.vue'

const seats = useSeats()
const words = computed(() => {
  if (seats.state?.addressGone) return 'Seats need new codes'
  if (!seats.state?.open) return undefined
  const { length } = seats.state.seats
  return length > 0 ? `${count(length, 'seat')} open` : 'Seats open'
})
</script>

<template>
  <ActionButton v-if="words" action="seats" class="quiet small">
    <Smartphone /> <span :class="{ harm: seats.state?.addressGone }">{{ words }}</span>
  </ActionButton>
</template>

<style scoped>
/* On two lines, it leaves room for what Undo would undo. */
span {
  line-height: 1.1;
  text-align: start;
  white-space: normal;
  width: 3.8em;
}

.harm {
  width: 5.5em;
}
</style>
