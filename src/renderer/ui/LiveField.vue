<script setup lang="ts">
import { ref, useTemplateRef, watch } from 'vue'

/** Shows a saved value, and sends an edit on Enter or on leaving. A refused edit snaps back. */
const { value, save, long } = defineProps<{
  label: string
  value: string | number
  save: (text: string) => Promise<unknown>
  /** With room for several lines. They are too much to type again, so Escape sends them and a refusal keeps them. */
  long?: boolean
  /** Its label is for a screen reader alone. */
  bare?: boolean
  placeholder?: string
}>()
const saved = ref(false)
/** Escape may both send the text and take the focus away. */
let sending: string | undefined
const text = ref(String(value))
const box = useTemplateRef<HTMLElement>('box')
watch(
  () => value,
  (now, was) => {
    // The reply to an earlier edit may come while this one is being typed.
    const isTyping = document.activeElement === box.value && text.value.trim() !== String(was)
    if (!isTyping) text.value = String(now)
  },
)

async function commit(): Promise<void> {
  const typed = text.value.trim()
  if (typed === String(value) || typed === sending) return
  sending = typed
  await save(typed)
  sending = undefined
  saved.value = true
  if (!long && text.value.trim() === typed) text.value = String(value)
}
</script>

<template>
  <label class="field">
    <span :class="{ unseen: bare }">{{ label }}</span>
    <textarea
      v-if="long"
      ref="box"
      v-model="text"
      :placeholder="placeholder"
      :data-saved="saved || undefined"
      @input="saved = false"
      @change="commit"
      @keydown.esc="commit"
    />
    <input
      v-else
      ref="box"
      v-model="text"
      spellcheck="false"
      :placeholder="placeholder"
      :data-saved="saved || undefined"
      @input="saved = false"
      @change="commit"
      @keydown.esc="text = String(value)"
    />
  </label>
</template>

<style scoped>
textarea {
  field-sizing: content;
  resize: none;
}
</style>
