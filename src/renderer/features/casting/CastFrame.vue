<script setup lang="ts">
import { nextTick, ref, useTemplateRef, watch } from 'vue'
import type { FudgeThrow } from '@shared/base/fudge-dice'
import { isRefusal } from '@shared/base/refusal'
import { parseThrow, type DiceKind } from '@shared/base/typed-dice'
import { figure } from '@shared/base/words'
import { useActs } from '../../state/acts'
import { useScreen } from '../../state/screen'
import DialogFrame from '../dialogs/DialogFrame.vue'
import DieField from '../dice/DieField.vue'
import type { SpellOption } from './spell-options'
import SpellChooser from './SpellChooser.vue'

/** What the cast dialogs of all systems share: the spells on the left, and the die at the foot. */
const { dice, options } = defineProps<{
  caster: string
  options: SpellOption[]
  dice: DiceKind
  needs?: number
}>()
const spell = defineModel<string | undefined>({ required: true })
const hidden = defineModel<boolean>('hidden', { required: true })
const emit = defineEmits<{ cast: [thrown: { roll?: FudgeThrow; total?: number }] }>()
const acts = useActs()
const typed = ref('')
const die = useTemplateRef<{ focus: () => void }>('die')

const screen = useScreen()
watch(spell, () => (screen.notice = null))

function cast(): void {
  const total = /^\s*(=|total)/i.exec(typed.value)?.[0]
  const thrown = parseThrow(typed.value.slice(total?.length), dice)
  if (isRefusal(thrown)) acts.complain(thrown)
  else emit('cast', total && typeof thrown === 'number' ? { total: thrown } : { roll: thrown })
}

/** Enter rolls only from the die's own box. From any other it leads there. */
function enter(event: KeyboardEvent): void {
  const { target } = event
  if (event.defaultPrevented || !(target instanceof HTMLInputElement) || target.matches('.die')) return
  event.preventDefault()
  if (target.validity.valid) die.value?.focus()
}

/** Once there is a spell, a throw that is begun in an empty box for names goes to the die. */
function catchThrow({ target, key }: KeyboardEvent): void {
  if (!(target instanceof HTMLInputElement) || target.role !== 'combobox' || target.value !== '') return
  const choice = options.find(({ name }) => name === spell.value)?.choice
  const seeksLevel = target.form === null && !(choice && 'spell' in choice)
  if (/^[\d=+−-]$/.test(key) && !seeksLevel) die.value?.focus()
}

/** After the mouse has ticked something, Enter should roll rather than untick it. */
function returnToDie({ detail, target }: MouseEvent): void {
  if (detail > 0 && target instanceof Element && target.closest('[aria-pressed], .tick'))
    setTimeout(() => die.value?.focus())
}
</script>

<template>
  <DialogFrame :title="`${caster} casts ${spell ?? '…'}`" :width="50" place="bottom">
    <div class="halves" @keydown.capture="catchThrow">
      <SpellChooser v-model="spell" :options="options" @settled="nextTick(() => die?.focus())" />
      <form @submit.prevent="cast" @click="returnToDie" @keydown.enter="enter">
        <slot />
        <label class="tick small"><input v-model="hidden" type="checkbox" /> Hidden from the players</label>
        <span class="grow" />
        <DieField
          ref="die"
          v-model="typed"
          :dice="dice"
          :label="`The ${dice} for the cast`"
          :hint="`${dice === 'd20' ? 'Type the d20' : 'Dice, or +-0+'}${needs === undefined ? '' : ` (needs ${figure(needs)} or more)`}, or =total`"
        />
      </form>
    </div>
  </DialogFrame>
</template>

<style scoped>
.halves {
  display: flex;
  flex-wrap: wrap;
  gap: 1.1rem;
}

.halves > :first-child {
  flex: 1 1 16rem;
}

form {
  display: flex;
  flex: 1 1 28rem;
  flex-direction: column;
  gap: 0.6rem;
  min-height: 18rem;
  min-width: 0;
}

@media (width < 50rem) {
  .halves > :first-child {
    min-height: 6rem;
  }

  form {
    min-height: 0;
  }

  form > :last-child {
    background: var(--card);
    bottom: -1rem;
    padding-block: 0.4rem;
    position: sticky;
  }
}
</style>
