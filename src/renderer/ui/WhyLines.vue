<script setup lang="ts">
import { computed } from 'vue'
import { explain, type Explained } from '@shared/base/explained'
import { signed } from '@shared/base/words'
import type { Why } from './why'

interface Line {
  text: string
  struck?: boolean
}

const { why } = defineProps<{ why: Why }>()

function linesOf({ value, parts, note }: Explained): Line[] {
  const { counted = [], struck = [] } = Object.groupBy(parts, ([, , isStruck]) =>
    isStruck ? 'struck' : 'counted',
  )
  return [
    { text: explain({ value, parts: counted }) },
    ...struck.map(([amount, label]) => ({ text: `${signed(amount)} ${label}`, struck: true })),
    ...(note ? [{ text: note }] : []),
  ]
}

const lines = computed(() =>
  (Array.isArray(why) ? why : [why]).flatMap((one): Line[] =>
    typeof one === 'string' ? [{ text: one }] : linesOf(one),
  ),
)
</script>

<template>
  <p v-for="({ text, struck }, index) in lines" :key="index" :class="{ soft: struck }">
    <template v-if="struck"
      >Not counted: <del>{{ text }}</del></template
    >
    <template v-else>{{ text }}</template>
    <!-- A screen reader is given the lines run together. -->
    {{ ' ' }}
  </p>
</template>
