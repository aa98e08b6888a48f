<script setup lang="ts" generic="Row">
import { useIntersectionObserver } from '@vueuse/core'
import { ref, useTemplateRef } from 'vue'

const AT_A_TIME = 30

/** The rows of a list. A long one is drawn only as far as it has been scrolled. */
const { rows } = defineProps<{ rows: readonly Row[] }>()
defineSlots<{ default: (props: { drawn: Row[] }) => unknown }>()
const most = ref(AT_A_TIME)
const end = useTemplateRef<HTMLElement>('end')

useIntersectionObserver(end, (seen) => {
  if (seen.some(({ isIntersecting }) => isIntersecting)) most.value += AT_A_TIME
})
</script>

<template>
  <slot :drawn="rows.slice(0, most)" />
  <!-- Keyed, so that it is looked for afresh on a screen that is tall enough to show it still. -->
  <li v-if="rows.length > most" ref="end" :key="most" class="soft small">
    and {{ rows.length - most }} more
  </li>
</template>
