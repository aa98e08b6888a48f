import { computed, ref, type ComputedRef, type Ref } from 'vue'
import type { Id } from '@shared/base/fields'
import { isOutOfSight } from '@shared/world/initiative/sight'
import { findSpell } from '@shared/world/spells/catalogue'
import { useCampaign } from '../../state/connection'
import { useAim, type Aim } from './aim'
import { useProposedCast } from './proposed-cast'
import type { SpellOption } from './spell-options'

interface CastForm {
  options: ComputedRef<SpellOption[]>
  spell: Ref<string | undefined>
  aim: Ref<Aim>
  bonus: Ref<number | undefined>
  hidden: Ref<boolean>
  /** All these as fields of a cast. */
  fields: ComputedRef<Aim & { spell?: string; level?: number; bonus?: number; hidden: boolean }>
}

/**
 * What the GM chooses for a cast in every system. It starts on the latest spell, so that repeating one is a click,
 * but never on the latest targets, who may have fallen or changed sides.
 */
export function useCastForm(caster: Id, offered: () => SpellOption[]): CastForm {
  const campaign = useCampaign()
  const options = computed(offered)
  const { spell: proposed, command } = useProposedCast()
  const spell = ref(proposed ?? options.value[0]?.name)
  const aim = useAim(
    () => findSpell(campaign.value, spell.value ?? ''),
    command && 'on' in command && Array.isArray(command.on) ? command.on : undefined,
    command && 'as' in command && typeof command.as === 'string' ? command.as : undefined,
  )
  const bonus = ref<number>()
  const hidden = ref(isOutOfSight(campaign.value, caster))
  const fields = computed(() => ({
    ...options.value.find(({ name }) => name === spell.value)?.choice,
    ...aim.value,
    bonus: bonus.value,
    hidden: hidden.value,
  }))
  return { options, spell, aim, bonus, hidden, fields }
}
