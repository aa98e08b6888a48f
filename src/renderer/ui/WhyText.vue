<script setup lang="ts">
import type { Why } from './why'
import WithTip from './WithTip.vue'

defineOptions({ inheritAttrs: false })
defineProps<{ why: Why }>()
</script>

<template>
  <WithTip :tip="why">
    <span class="why" tabindex="0" v-bind="$attrs"><slot /></span>
  </WithTip>
</template>

<style>
.why {
  cursor: help;
}
</style>
