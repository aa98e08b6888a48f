<script setup lang="ts">
import {
  DropdownMenuContent,
  DropdownMenuItem,
  DropdownMenuPortal,
  DropdownMenuRoot,
  DropdownMenuTrigger,
} from 'reka-ui'
import type { MenuItem } from './menu'
import { usePopupPlace } from './popups'

defineOptions({ inheritAttrs: false })
defineProps<{ label: string; items: MenuItem[] }>()
const popups = usePopupPlace()
</script>

<template>
  <DropdownMenuRoot :modal="false">
    <DropdownMenuTrigger class="button" :aria-label="label" v-bind="$attrs"><slot /></DropdownMenuTrigger>
    <DropdownMenuPortal :to="popups">
      <DropdownMenuContent class="popup menu" align="end" :side-offset="4" :collision-padding="8">
        <DropdownMenuItem v-for="item in items" :key="item.label" class="option" @select="item.choose()">
          <span class="grow">{{ item.label }}</span>
          <span v-if="item.note" class="soft small">{{ item.note }}</span>
          <kbd v-if="item.hint">{{ item.hint }}</kbd>
        </DropdownMenuItem>
      </DropdownMenuContent>
    </DropdownMenuPortal>
  </DropdownMenuRoot>
</template>

<style>
.popup.menu {
  max-height: var(--reka-popper-available-height);
  min-width: 11rem;
  overflow-y: auto;
}
</style>
