<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { useTemplateRef } from 'vue'

/** A real die is typed in; left blank, Manaboard rolls. The enclosing form's submit does either. */
defineProps<{ label: string; hint: string; first?: boolean }>()
const typed = defineModel<string>({ required: true })
const input = useTemplateRef<HTMLInputElement>('input')
defineExpose({ focus: () => input.value?.focus() })
</script>

<template>
  <div class="row">
    <input
      ref="input"
      v-model="typed"
      class="grow"
      autocomplete="off"
      :aria-label="label"
      :placeholder="hint"
      :data-first="first || undefined"
    />
    <button class="button primary">
      <Dices /> {{ typed.trim() ? 'Use it' : 'Roll' }} <kbd aria-hidden="true">↵</kbd>
    </button>
  </div>
</template>
