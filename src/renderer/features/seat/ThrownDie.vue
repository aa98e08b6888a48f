<script setup lang="ts">
import type { DiceKind } from '@shared/base/typed-dice'

const FACES = { '-': 'Minus', '0': 'Blank', '+': 'Plus' }

defineProps<{ dice: DiceKind }>()
const typed = defineModel<string>({ default: '' })
</script>

<template>
  <div class="choices">
    <input
      v-model="typed"
      class="grow"
      autocomplete="off"
      maxlength="20"
      enterkeyhint="send"
      :inputmode="dice === 'd20' ? 'numeric' : 'text'"
      :aria-label="`Your ${dice}`"
      :placeholder="dice === 'd20' ? 'Your d20, or blank to have it rolled' : 'Your 4dF, or blank'"
    />
    <template v-if="dice === '4dF'">
      <button
        v-for="face in ['-', '0', '+'] as const"
        :key="face"
        type="button"
        class="button"
        :aria-label="FACES[face]"
        @click="typed += face"
      >
        {{ face.replace('-', '−') }}
      </button>
    </template>
  </div>
</template>

<style scoped>
.button {
  width: var(--thumb);
}
</style>
