import { ref, watch, type Ref } from 'vue'
import type { Id } from '@shared/base/fields'
import type { Campaign } from '@shared/engine/campaign'
import { summons, type Landing } from '@shared/world/casting/working'
import { peopleOf } from '@shared/world/creatures/people'
import type { Spell } from '@shared/world/spells/model'
import { useCampaign } from '../../state/connection'

export type Aim = Pick<Landing, 'on' | 'as' | 'count'>

/** Another window may remove a target while a cast is open. Undefined if nobody is left. */
export function stillHere(campaign: Campaign, targets: readonly Id[] = []): Id[] | undefined {
  const left = peopleOf(campaign, targets).map(({ id }) => id)
  return left.length > 0 ? left : undefined
}

/** Targets may be picked before the spell is, so they stay when it changes. Its choices do not. */
export function useAim(spell: () => Spell | undefined, on?: Id[], as?: string): Ref<Aim> {
  const campaign = useCampaign()
  const aim = ref<Aim>({ on, as })
  watch(campaign, (now) => (aim.value.on = stillHere(now, aim.value.on)))
  watch(
    () => spell()?.name,
    () => {
      const chosen = spell()
      aim.value = chosen && summons(chosen) ? {} : { on: aim.value.on }
    },
  )
  return aim
}
