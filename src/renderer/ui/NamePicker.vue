<script setup lang="ts">
import {
  ComboboxAnchor,
  ComboboxContent,
  ComboboxInput,
  ComboboxItem,
  ComboboxPortal,
  ComboboxRoot,
} from 'reka-ui'
import { computed, ref } from 'vue'
import { hasName } from '@shared/names'
import { useNameSearch } from './name-search'

const MOST_SHOWN = 60

/** `free` also offers whatever was typed. */
const { names, free } = defineProps<{ label: string; names: string[]; free?: boolean }>()
const emit = defineEmits<{ pick: [name: string] }>()
const typed = ref('')
const found = useNameSearch(() => names.map((name) => ({ name })), typed)
const options = computed(() => {
  const shown = found.value.slice(0, MOST_SHOWN).map(({ name }) => name)
  const own = typed.value.trim()
  return free && own && !hasName(shown, own) ? [...shown, own] : shown
})

function pick(name: unknown): void {
  if (typeof name === 'string') emit('pick', name)
  typed.value = ''
}
</script>

<template>
  <ComboboxRoot :model-value="null" ignore-filter open-on-click @update:model-value="pick">
    <ComboboxAnchor>
      <ComboboxInput
        v-model="typed"
        :aria-label="label"
        :placeholder="`${label}…`"
        :display-value="() => ''"
      />
    </ComboboxAnchor>
    <ComboboxPortal to="#popups">
      <ComboboxContent
        class="popup names"
        position="popper"
        align="start"
        :side-offset="4"
        :aria-label="label"
        @escape-key-down="$event.stopPropagation()"
      >
        <ComboboxItem v-for="name in options" :key="name" class="option" :value="name">{{
          name
        }}</ComboboxItem>
        <ComboboxItem v-if="options.length === 0" class="option soft" value="none" disabled
          >No match</ComboboxItem
        >
      </ComboboxContent>
    </ComboboxPortal>
  </ComboboxRoot>
</template>

<style>
.popup.names {
  max-height: min(16rem, var(--reka-popper-available-height));
  min-width: var(--reka-popper-anchor-width);
  overflow-y: auto;
  pointer-events: auto;
}
</style>
