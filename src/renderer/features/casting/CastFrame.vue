<script setup lang="ts">
import { computed, ref } from 'vue'
import type { FudgeThrow } from '@shared/base/fudge-dice'
import { isRefusal, type Refusal } from '@shared/base/refusal'
import { parseThrow, type DiceKind } from '@shared/base/typed-dice'
import { figure } from '@shared/base/words'
import type { Cast } from '@shared/features/previews/rehearse'
import type { Working } from '@shared/world/casting/working'
import { useActs } from '../../state/acts'
import DieField from '../dice/DieField.vue'
import CastLayout from './CastLayout.vue'
import { useProposedCast } from './proposed-cast'
import { useCasting } from './review'
import type { SpellOption } from './spell-options'

/** What the cast dialogs of all systems share: the spells on the left, and the die at the foot. */
const { dice, needs, recent, castWith } = defineProps<{
  caster: string
  options: SpellOption[]
  recent: readonly string[]
  working?: Working
  dice: DiceKind
  needs?: number
  castWith: (thrown: { roll?: FudgeThrow; total?: number }) => Cast | Refusal
}>()
const spell = defineModel<string | undefined>({ required: true })
const acts = useActs()
const { rolled, send } = useCasting()
const typed = ref(useProposedCast().die ?? '')

const hint = computed(() => {
  const what = dice === 'd20' ? 'Type the d20' : 'Dice, or +-0+'
  const goal = needs === undefined ? '' : ` (needs ${figure(needs)} or more)`
  return `${what}${goal}, or =total`
})

function typedThrow(): { roll?: FudgeThrow; total?: number } | Refusal {
  const totalMark = /^\s*(=|total)/i.exec(typed.value)?.[0]
  const thrown = parseThrow(typed.value.slice(totalMark?.length), dice)
  if (isRefusal(thrown)) return thrown
  return totalMark && typeof thrown === 'number' ? { total: thrown } : { roll: thrown }
}

function submit(): void {
  const thrown = typedThrow()
  const cast = isRefusal(thrown) ? thrown : castWith(thrown)
  if (isRefusal(cast)) {
    acts.complain(cast)
    return
  }
  // To repeat a spell, with nobody picked and no die typed, is two clicks and no more.
  const isBareRepeat = recent.includes(spell.value ?? '') && !cast.on && typed.value.trim() === ''
  send({ ...cast, review: !isBareRepeat })
}
</script>

<template>
  <CastLayout
    v-model="spell"
    :title="rolled ? `${caster}’s ${spell} works` : `${caster} casts ${spell ?? '…'}`"
    :options="options"
    :working="working"
    :rolled="rolled"
    @submit="submit"
  >
    <slot :thrown="typedThrow()" />
    <template #foot>
      <DieField v-model="typed" :dice="dice" :label="`The ${dice} for the cast`" :hint="hint" />
    </template>
  </CastLayout>
</template>
