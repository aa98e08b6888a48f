<script setup lang="ts">
import { ListboxContent, ListboxFilter, ListboxItem, ListboxRoot } from 'reka-ui'
import { computed, ref, useId, watch } from 'vue'
import { keyLabel } from '../../ui/keys'
import { useNameSearch } from '../names/name-search'
import type { SpellOption } from './spell-options'

const { options } = defineProps<{ options: SpellOption[] }>()
const chosen = defineModel<string | undefined>({ required: true })
defineEmits<{ settled: [] }>()

const listId = useId()
const typed = ref('')
const found = useNameSearch(
  () => options,
  typed,
  ({ own }) => (own ? 100 : 1),
)
const shown = computed(() =>
  typed.value.trim() ? found.value.slice(0, 40) : options.filter(({ own }) => own),
)
watch(typed, () => (chosen.value = shown.value[0]?.name))
</script>

<template>
  <ListboxRoot
    v-model="chosen"
    class="chooser"
    selection-behavior="replace"
    @highlight="chosen = typeof $event?.value === 'string' ? $event.value : chosen"
  >
    <ListboxFilter
      v-model="typed"
      data-first
      role="combobox"
      aria-expanded="true"
      :aria-controls="listId"
      aria-label="Find a spell"
      placeholder="Find a spell, or “level 3”…"
      @keydown.enter.prevent="chosen && $emit('settled')"
    />
    <ListboxContent :id="listId" class="list" aria-label="Spells" tabindex="0">
      <ListboxItem
        v-for="option in shown"
        :key="option.name"
        class="option"
        :value="option.name"
        @click="$emit('settled')"
      >
        <span class="clip grow">{{ option.name }}</span>
        <span class="soft small">{{ option.note }}</span>
      </ListboxItem>
    </ListboxContent>
    <p v-if="shown.length === 0" class="soft">No spell has that name.</p>
    <p v-else class="soft small">
      <kbd>{{ keyLabel('Mod+↵') }}</kbd> casts it at once.
    </p>
  </ListboxRoot>
</template>

<style scoped>
.chooser {
  contain: size;
  display: flex;
  flex-direction: column;
  gap: 0.4rem;
  min-height: 15rem;
}

.list {
  overflow-y: auto;
}

.option {
  padding-block: 0.25rem;
}

.option[aria-selected='true'] {
  background: var(--gold-wash);
}
</style>
