import { ref, watch, type Ref } from 'vue'
import type { Id } from '@shared/base/fields'
import { summons, type Landing } from '@shared/world/casting/working'
import type { Spell } from '@shared/world/spells/model'

export type Aim = Pick<Landing, 'on' | 'as' | 'count'>

/** Targets may be picked before the spell is, so they stay when it changes. Its choices do not. */
export function useAim(spell: () => Spell | undefined, on?: Id[]): Ref<Aim> {
  const aim = ref<Aim>({ on })
  watch(
    () => spell()?.name,
    () => {
      const chosen = spell()
      aim.value = chosen && summons(chosen) ? {} : { on: aim.value.on }
    },
  )
  return aim
}
