<script setup lang="ts">
import {
  ComboboxAnchor,
  ComboboxContent,
  ComboboxInput,
  ComboboxItem,
  ComboboxPortal,
  ComboboxRoot,
} from 'reka-ui'
import { computed, ref, useTemplateRef, watch } from 'vue'
import { hasName } from '@shared/base/names'
import { useObjection } from '../../ui/objection'
import { usePopupPlace } from '../../ui/popups'
import { useNameSearch } from './name-search'

const MOST_SHOWN = 60

/** Text that picks nothing stays in the box. */
const {
  names,
  first = [],
  free,
  objection,
} = defineProps<{
  label: string
  names: string[]
  /** Offered ahead of the names, whatever is typed. */
  first?: string[]
  /** Whether it also offers whatever was typed. */
  free?: boolean
  /** Whether its list keeps to a strip of `--strip` height, for which there is room under the box. */
  strip?: boolean
  objection?: string
}>()
const typed = defineModel<string>('typed', { default: '' })
const emit = defineEmits<{ pick: [name: string]; leave: [] }>()
const popups = usePopupPlace()
const open = ref(false)
const input = useTemplateRef<{ $el: HTMLInputElement }>('input')
useObjection(
  () => input.value?.$el ?? null,
  () => objection,
)

const found = useNameSearch(() => names.map((name) => ({ name })), typed)
/** A long list is slow to draw, so the rest of it waits to be asked for. */
const showsAll = ref(false)
watch([open, typed], () => (showsAll.value = false))
const most = computed(() => (showsAll.value ? Infinity : MOST_SHOWN))
const options = computed(() => {
  const matching = found.value.slice(0, most.value).map(({ name }) => name)
  const shown = [...new Set([...first, ...matching])]
  const own = typed.value.trim()
  return free && own && !hasName(shown, own) ? [...shown, own] : shown
})

function pick(name: unknown): void {
  if (typeof name === 'string') emit('pick', name)
  typed.value = ''
}

function leave(): void {
  open.value = false
  emit('leave')
}

/** Enter on a name picks it. With no name to pick it settles the text, and never submits the form. */
function enter(event: KeyboardEvent): void {
  if (typed.value === '' || (open.value && options.value.length > 0)) return
  event.preventDefault()
  leave()
}
</script>

<template>
  <ComboboxRoot
    v-model:open="open"
    :model-value="null"
    ignore-filter
    open-on-click
    :reset-search-term-on-blur="false"
    :reset-search-term-on-select="false"
    @update:model-value="pick"
  >
    <ComboboxAnchor @keydown.enter.capture="enter">
      <ComboboxInput
        ref="input"
        v-model="typed"
        :aria-label="label"
        :placeholder="`${label}…`"
        @blur="leave"
      />
    </ComboboxAnchor>
    <ComboboxPortal :to="popups">
      <!-- The focus stays in the box, so that what is typed after a click is a name too. -->
      <ComboboxContent
        class="popup names"
        :class="{ strip }"
        :avoid-collisions="!strip"
        position="popper"
        align="start"
        :side-offset="4"
        :aria-label="label"
        @mousedown.prevent
        @escape-key-down="$event.stopPropagation()"
      >
        <div>
          <ComboboxItem v-for="name in options" :key="name" class="option" :value="name">{{
            name
          }}</ComboboxItem>
          <ComboboxItem
            v-if="found.length > most"
            class="option soft"
            :value="found.length"
            @select.prevent="showsAll = true"
            >Show all {{ found.length }}</ComboboxItem
          >
          <ComboboxItem v-if="options.length === 0" class="option soft" value="none" disabled
            >No match</ComboboxItem
          >
        </div>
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

.popup.names.strip {
  box-shadow: none;
  font-size: var(--small);
  height: var(--strip);
  max-height: none;
  max-width: none;
  padding: 0.15rem;
  width: var(--reka-popper-anchor-width);
}

.strip .option {
  display: inline-flex;
  padding: 0.15rem 0.5rem;
}
</style>
