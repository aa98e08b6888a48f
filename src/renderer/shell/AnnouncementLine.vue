<script setup lang="ts">
import { ref, watch } from 'vue'
import { actOf, describe, plainText } from '@shared/engine/describe'
import { useProposals } from '../features/seats/proposals'
import { useConnection } from '../state/connection'
import { afterPaint } from '../ui/after-paint'

/** What a screen reader is told: the outcome of each act, and each proposal as it comes. */
const announcement = ref('')
const proposals = useProposals()

useConnection().onCommit(({ how, entry }) => {
  afterPaint(() => {
    const lines = describe(entry.events)
    announcement.value = how === 'done' ? lines.map(plainText).join(' ') : `${actOf(lines)}: ${how}.`
  })
})

watch(
  () => proposals.waiting,
  (now, before) => {
    const arrived = now.filter(({ key }) => !before.some((one) => one.key === key))
    if (arrived.length > 0)
      announcement.value = arrived.map(({ name, words }) => `${name} proposes: ${words}.`).join(' ')
  },
)
</script>

<template>
  <p class="unseen" role="status" aria-live="polite">{{ announcement }}</p>
</template>

<style scoped>
/* With a place of its own, it is laid out without the page around it. */
p {
  inset: 0 auto auto 0;
}
</style>
