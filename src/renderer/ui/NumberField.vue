<script setup lang="ts">
import { ChevronDown, ChevronUp } from '@lucide/vue'
import { ref, useTemplateRef, watch } from 'vue'
import { parseNumber } from '@shared/base/matching'
import { useObjection } from './objection'

// A text box, as the browser's number box takes "2d6" for 26 and turns with the wheel.
defineOptions({ inheritAttrs: false })
const { placeholder } = defineProps<{ label: string; bare?: boolean; placeholder?: string | number }>()
/** Blank is undefined, never 0. */
const value = defineModel<number | undefined>()
const emit = defineEmits<{ settle: [value: number | undefined] }>()
const text = ref(String(value.value ?? ''))
/** What Escape goes back to. */
let settled = text.value
const box = useTemplateRef<HTMLInputElement>('box')

const typedNumber = (): number | undefined => parseNumber(text.value.trim())
const objection = (): string | undefined =>
  text.value.trim() !== '' && typedNumber() === undefined ? `“${text.value}” is not a number.` : undefined

useObjection(() => box.value, objection)
watch(text, () => (value.value = typedNumber()), { flush: 'sync' })
watch(value, (now) => {
  // A form may count a blank as 0, which is no reason to write one in.
  if (now !== typedNumber() && (now !== 0 || document.activeElement !== box.value)) {
    text.value = String(now ?? '')
    settled = text.value
  }
})

function settle(): void {
  settled = text.value
  emit('settle', typedNumber())
}

function goBack(): void {
  text.value = settled
}

function step(by: number): void {
  const from = typedNumber() ?? parseNumber(String(placeholder)) ?? 0
  text.value = String(from + by)
  settle()
}
</script>

<template>
  <label class="field" :class="{ short: !bare }">
    <span :class="{ unseen: bare }">{{ label }}</span>
    <input
      ref="box"
      v-model="text"
      role="spinbutton"
      inputmode="decimal"
      autocomplete="off"
      :placeholder="placeholder?.toString()"
      :aria-valuenow="value"
      :aria-invalid="objection() !== undefined"
      v-bind="$attrs"
      @change="settle"
      @keydown.esc="goBack"
      @keydown.up.prevent="step(1)"
      @keydown.down.prevent="step(-1)"
    />
    <i class="steps" aria-hidden="true" @mousedown.prevent>
      <ChevronUp @click="step(1)" /><ChevronDown @click="step(-1)" />
    </i>
  </label>
</template>

<style scoped>
label {
  position: relative;
}

input[aria-invalid='true'] {
  border-color: var(--danger);
}

.steps {
  bottom: 0.15rem;
  color: var(--soft);
  cursor: pointer;
  display: grid;
  opacity: 0;
  position: absolute;
  right: 0.15rem;
}

label:hover .steps {
  opacity: 1;
}

.steps > svg {
  height: 0.9rem;
  width: 0.9rem;
}
</style>
