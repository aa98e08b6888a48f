<script setup lang="ts">
import { TooltipContent, TooltipPortal, TooltipRoot, TooltipTrigger } from 'reka-ui'
import type { Why } from './why'
import WhyLines from './WhyLines.vue'

const { side = 'bottom' } = defineProps<{ tip?: Why; side?: 'bottom' | 'left' | 'right' }>()
const open = defineModel<boolean>('open', { default: false })
</script>

<template>
  <TooltipRoot v-model:open="open" ignore-non-keyboard-focus>
    <TooltipTrigger as-child><slot /></TooltipTrigger>
    <TooltipPortal v-if="open" to="#popups">
      <TooltipContent class="popup tip" :side="side" :side-offset="6" :collision-padding="8">
        <slot name="tip"><WhyLines v-if="tip" :why="tip" /></slot>
      </TooltipContent>
    </TooltipPortal>
  </TooltipRoot>
</template>

<style>
.popup.tip {
  font-size: var(--small);
  padding: 0.45rem 0.65rem;
  white-space: pre-line;
}

[data-reka-popper-content-wrapper]:has(.tip) {
  pointer-events: none;
}
</style>
