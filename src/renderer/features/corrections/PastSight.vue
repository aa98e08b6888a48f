<script setup lang="ts">
import type { AboutThePast } from '@shared/features/quick-entry/past'
import PastEntry from './PastEntry.vue'

defineProps<{ asked: AboutThePast }>()
</script>

<template>
  <p class="soft">
    {{
      asked.type === 'undoTo'
        ? 'Enter undoes all that came after this entry.'
        : 'Enter shows what would differ. Nothing is changed yet.'
    }}
  </p>
  <PastEntry :entry="asked.type === 'undoTo' ? asked.entry : asked.correction.entry" />
</template>
