import { computed, ref, type ComputedRef, type Ref } from 'vue'
import type { Id } from '@shared/base/fields'
import { isOutOfSight } from '@shared/world/initiative/sight'
import { useCampaign } from '../../state/connection'
import type { SpellOption } from './spell-options'

interface CastForm {
  options: ComputedRef<SpellOption[]>
  spell: Ref<string | undefined>
  targets: Ref<Id[]>
  bonus: Ref<number | undefined>
  hidden: Ref<boolean>
  /** All these as fields of a cast. */
  fields: ComputedRef<{ spell?: string; level?: number; on?: Id[]; bonus?: number; hidden: boolean }>
}

/** What the GM chooses for a cast in every system. It starts on the latest spell, so that repeating one is a click. */
export function useCastForm(caster: Id, offered: () => SpellOption[]): CastForm {
  const options = computed(offered)
  const spell = ref(options.value[0]?.name)
  const targets = ref<Id[]>([])
  const bonus = ref<number>()
  const hidden = ref(isOutOfSight(useCampaign().value, caster))
  const fields = computed(() => ({
    ...options.value.find(({ name }) => name === spell.value)?.choice,
    on: targets.value.length > 0 ? targets.value : undefined,
    bonus: bonus.value,
    hidden: hidden.value,
  }))
  return { options, spell, targets, bonus, hidden, fields }
}
