<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue'
import type { RolledCast } from '@shared/features/previews/rehearse'
import type { Working } from '@shared/world/casting/working'
import { stanceOf } from '@shared/world/spells/facts'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import { isByMouse } from '../../ui/clicks'
import { focusAndSelect } from '../../ui/focus'
import DialogFrame from '../dialogs/DialogFrame.vue'
import ResultForm from './ResultForm.vue'
import type { SpellOption } from './spell-options'
import SpellChooser from './SpellChooser.vue'

/**
 * Every dialog for a cast: any spells to choose from, a form beside them, and the result in their place once it
 * is `rolled`. The form's `foot` holds what sends it.
 */
const { options, working } = defineProps<{
  title: string
  options?: SpellOption[]
  working?: Working
  rolled: RolledCast | null
}>()
const spell = defineModel<string | undefined>()
defineEmits<{ submit: [] }>()
const campaign = useCampaign()
const screen = useScreen()
const form = useTemplateRef<HTMLFormElement>('form')
watch(spell, () => (screen.notice = null))

const isByLevel = computed(
  () => !options?.some(({ name, choice }) => name === spell.value && 'spell' in choice),
)

function focusFoot(): void {
  focusAndSelect(form.value?.querySelector<HTMLElement>('.foot :is(input, button)'))
}

/** Next comes what the spell still lacks: a creature to summon, or a target if it is hostile and there are foes. */
async function leaveSpells(): Promise<void> {
  await nextTick()
  const isHostile = working && stanceOf(working.spell) === 'hostile'
  const lacksTarget =
    Object.keys(campaign.value.foes).length > 0 && !form.value?.querySelector('.tiles [aria-pressed=true]')
  const wanted = isHostile && lacksTarget ? 'input:invalid, [data-targets]' : 'input:invalid'
  const box = form.value?.querySelector<HTMLElement>(wanted)
  if (box) box.focus()
  else focusFoot()
}

/** Enter sends the cast only from the foot. From any other box it leads there. */
function enter(event: KeyboardEvent): void {
  const { target } = event
  if (event.defaultPrevented || !(target instanceof HTMLInputElement) || target.closest('.foot')) return
  event.preventDefault()
  if (target.validity.valid) focusFoot()
}

/** Ctrl+Enter sends it from anywhere, as it stands. */
function sendAtOnce(event: KeyboardEvent): void {
  if (!event.ctrlKey && !event.metaKey) return
  event.preventDefault()
  event.stopPropagation()
  form.value?.requestSubmit()
}

/** Once there is a spell, a throw that is begun in an empty box for names goes to the die. */
function catchThrow({ target, key }: KeyboardEvent): void {
  if (!(target instanceof HTMLInputElement) || target.value !== '' || !/^[\d=+−-]$/.test(key)) return
  const isForNames = target.matches('[data-targets]') || (target.role === 'combobox' && !isByLevel.value)
  if (isForNames && form.value?.querySelector('.die')) focusFoot()
}

/** After the mouse has ticked something, Enter should send the cast rather than untick it. */
function returnToFoot(click: MouseEvent): void {
  const isOnTick = click.target instanceof Element && click.target.closest('[aria-pressed], .tick')
  if (isByMouse(click) && isOnTick) setTimeout(focusFoot)
}
</script>

<template>
  <DialogFrame
    :title="title"
    :width="options || rolled ? 60 : 42"
    place="bottom"
    :beside-order="campaign.fight.order.length > 0"
  >
    <ResultForm v-if="rolled" :rolled="rolled" />
    <div v-else class="halves" @keydown.capture="catchThrow" @keydown.enter.capture="sendAtOnce">
      <SpellChooser v-if="options" v-model="spell" class="spells" :options="options" @settled="leaveSpells" />
      <form ref="form" @submit.prevent="$emit('submit')" @click="returnToFoot" @keydown.enter="enter">
        <slot />
        <span class="grow" />
        <div class="foot"><slot name="foot" /></div>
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

.spells {
  flex: 1 1 15rem;
}

form {
  display: flex;
  flex: 3 1 36rem;
  flex-direction: column;
  gap: 0.5rem;
  min-width: 0;
}

/* The list must not move under the mouse as the form beside it grows and shrinks. */
.spells + form {
  min-height: min(31rem, 100vh - 8rem);
}

@media (width < 57rem) {
  .halves > .spells {
    min-height: 6rem;
  }

  .spells + form {
    min-height: 0;
  }

  .foot {
    background: var(--card);
    bottom: -1rem;
    padding-block: 0.4rem;
    position: sticky;
  }
}
</style>
