<script setup lang="ts">
import { useTemplateRef, watch } from 'vue'
import { clamp } from '@shared/base/fields'
import type { Suggestion } from './suggestions'

/** Its rows are plain elements, as they are redrawn for every letter. */
const { suggestions } = defineProps<{ id: string; suggestions: readonly Suggestion[] }>()
const highlighted = defineModel<number>({ required: true })
const emit = defineEmits<{ choose: [suggestion: Suggestion] }>()
const list = useTemplateRef<HTMLElement>('list')

const STEPS: Record<string, number | undefined> = { ArrowUp: -1, ArrowDown: 1, PageUp: -6, PageDown: 6 }

// In the frame, so that the page is laid out only once.
watch([highlighted, () => suggestions], () =>
  requestAnimationFrame(() => list.value?.children[highlighted.value]?.scrollIntoView({ block: 'nearest' })),
)

/** For keys on the list, and on the line that it serves. */
function press(event: KeyboardEvent): void {
  const { key, ctrlKey, metaKey, altKey, isComposing } = event
  const step = STEPS[key]
  const suggestion = suggestions[highlighted.value]
  if (isComposing || ctrlKey || metaKey || altKey || (!step && key !== 'Enter')) return
  event.preventDefault()
  if (step) highlighted.value = clamp(highlighted.value + step, 0, Math.max(0, suggestions.length - 1))
  else if (suggestion) emit('choose', suggestion)
}
defineExpose({ press })
</script>

<template>
  <div
    :id="id"
    ref="list"
    role="listbox"
    aria-label="Suggestions"
    tabindex="0"
    :aria-activedescendant="suggestions[highlighted] && `${id}-${highlighted}`"
    @keydown="press"
  >
    <div
      v-for="(suggestion, index) in suggestions"
      :id="`${id}-${index}`"
      :key="index"
      class="option"
      role="option"
      :aria-selected="index === highlighted"
      :data-highlighted="index === highlighted ? '' : undefined"
      @mousedown.prevent
      @click="emit('choose', suggestion)"
    >
      <span class="clip grow">{{ suggestion.label }}</span>
      <kbd v-if="suggestion.hint">{{ suggestion.hint }}</kbd>
    </div>
  </div>
</template>
