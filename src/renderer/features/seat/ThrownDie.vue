<script setup lang="ts">
import type { DiceKind } from '@shared/base/typed-dice'

const FACES = [
  { face: '−', name: 'Minus' },
  { face: '0', name: '0, a blank face' },
  { face: '+', name: 'Plus' },
]

defineProps<{ dice: DiceKind }>()
const typed = defineModel<string>({ default: '' })
</script>

<template>
  <div class="row bottom">
    <label class="field grow">
      <span>Your {{ dice }}</span>
      <input
        v-model="typed"
        autocomplete="off"
        maxlength="20"
        enterkeyhint="send"
        placeholder="Empty: rolled for you"
        :inputmode="dice === 'd20' ? 'numeric' : 'text'"
      />
    </label>
    <template v-if="dice === '4dF'">
      <button
        v-for="{ face, name } in FACES"
        :key="face"
        type="button"
        class="button"
        :aria-label="name"
        @click="typed += face"
      >
        {{ face }}
      </button>
    </template>
  </div>
</template>

<style scoped>
.button {
  width: var(--thumb);
}
</style>
