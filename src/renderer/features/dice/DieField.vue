<script setup lang="ts">
import { Dices } from '@lucide/vue'
import { computed } from 'vue'
import { parseFaces } from '@shared/base/fudge-dice'
import type { DiceKind } from '@shared/base/typed-dice'
import FudgeFaces from './FudgeFaces.vue'

/** A real die is typed in; left blank, Manaboard rolls. The enclosing form's submit does either. */
const { dice } = defineProps<{ dice: DiceKind; label: string; hint: string; first?: boolean }>()
const typed = defineModel<string>({ required: true })
const faces = computed(() => (dice === '4dF' ? parseFaces(typed.value) : undefined))
</script>

<template>
  <div class="row">
    <input
      v-model="typed"
      class="grow die"
      autocomplete="off"
      :aria-label="label"
      :placeholder="hint"
      :data-first="first || undefined"
    />
    <FudgeFaces v-if="faces" :faces="faces" />
    <button class="button primary">
      <Dices /> {{ typed.trim() ? 'Use it' : 'Roll' }} <kbd aria-hidden="true">↵</kbd>
    </button>
  </div>
</template>
