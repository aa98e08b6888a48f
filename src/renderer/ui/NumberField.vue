<script setup lang="ts">
defineOptions({ inheritAttrs: false })
defineProps<{ label: string }>()
/** Blank is undefined, never 0. */
const value = defineModel<number | undefined>()

function read({ target }: Event): void {
  const { valueAsNumber } = target as HTMLInputElement
  // Half a number, such as a lone minus sign, is left in the box.
  const typed = Number.isNaN(valueAsNumber) ? undefined : valueAsNumber
  if (typed !== value.value) value.value = typed
}
</script>

<template>
  <label class="field short">
    <span>{{ label }}</span>
    <input type="number" step="any" :value="value" v-bind="$attrs" @input="read" />
  </label>
</template>
