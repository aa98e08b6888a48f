<script setup lang="ts">
import { explain, type Explained } from '@shared/base/explained'
import WithTip from './WithTip.vue'

defineOptions({ inheritAttrs: false })
defineProps<{ why: Explained | string }>()
</script>

<template>
  <WithTip :tip="typeof why === 'string' ? why : explain(why)">
    <span class="why" tabindex="0" v-bind="$attrs"><slot /></span>
  </WithTip>
</template>

<style>
.why {
  cursor: help;
}
</style>
