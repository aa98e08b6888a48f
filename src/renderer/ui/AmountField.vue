<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue'
import { parseAmount, type Amount } from '@shared/base/dice-sum'
import { useObjection } from './objection'

/** A number, a sum or dice. */
defineOptions({ inheritAttrs: false })
defineProps<{ label: string }>()
/** Blank is undefined, never 0. */
const value = defineModel<Amount | undefined>()
const text = ref(String(value.value ?? ''))
const box = useTemplateRef<HTMLInputElement>('box')

const typed = (): Amount | undefined => parseAmount(text.value.trim())
const objection = (): string | undefined =>
  text.value.trim() !== '' && typed() === undefined
    ? `“${text.value}” is not a number, or dice such as 2d6+3.`
    : undefined

useObjection(() => box.value, objection)
watch(text, () => (value.value = typed()), { flush: 'sync' })
watch(value, (now) => {
  if (now !== typed()) text.value = String(now ?? '')
})
</script>

<template>
  <label class="field short">
    <span>{{ label }}</span>
    <input ref="box" v-model="text" autocomplete="off" spellcheck="false" v-bind="$attrs" />
  </label>
</template>
