<script setup lang="ts" generic="Value extends string | number | undefined">
defineProps<{ label: string; options: readonly { value: Value; label: string }[]; bare?: boolean }>()
const chosen = defineModel<Value>({ required: true })
</script>

<template>
  <label class="field">
    <span :class="{ unseen: bare }">{{ label }}</span>
    <select v-model="chosen">
      <option v-for="option in options" :key="option.label" :value="option.value">{{ option.label }}</option>
    </select>
  </label>
</template>
