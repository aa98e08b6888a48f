<script setup lang="ts" generic="Value extends string">
/** `inForce` is lit in place of `chosen` while something overrides it. */
defineProps<{
  inForce?: Value
  label: string
  options: { value: Value; label: string }[]
  chosen: Value | undefined
}>()
defineEmits<{ choose: [value: Value] }>()
</script>

<template>
  <div class="segments" role="group" :aria-label="label">
    <button
      v-for="option in options"
      :key="option.value"
      type="button"
      :class="{ lit: option.value === (inForce ?? chosen) }"
      :aria-pressed="option.value === chosen"
      @click="$emit('choose', option.value)"
    >
      {{ option.label }}
    </button>
  </div>
</template>

<style scoped>
.segments {
  background: var(--ground);
  border: 1px solid var(--line);
  border-radius: var(--radius-small);
  display: flex;
  font-size: var(--small);
}

button {
  border-radius: calc(var(--radius-small) - 1px);
  color: var(--soft);
  flex: auto;
  min-height: var(--control-slim);
  padding: 0 0.5rem;
  text-align: center;
  white-space: nowrap;
}

button:hover {
  color: var(--ink);
}

button[aria-pressed='true']:not(.lit) {
  text-decoration: underline dotted;
  text-underline-offset: 0.25em;
}

.lit {
  background: var(--gold-wash);
  box-shadow: inset 0 0 0 1px var(--gold);
  color: var(--ink);
}
</style>
