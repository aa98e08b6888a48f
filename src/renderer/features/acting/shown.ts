import { computed, type ComputedRef } from 'vue'
import type { Creature } from '@shared/world/creatures/model'
import { creatureOf } from '@shared/world/creatures/people'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'

/** Whom the acting panel shows: whoever was clicked in the order, or else whoever acts. */
export function useShown(): ComputedRef<Creature | undefined> {
  const campaign = useCampaign()
  const screen = useScreen()
  return computed(() => {
    const { combatants, active } = campaign.value.fight
    const who = screen.inspected !== null && screen.inspected in combatants ? screen.inspected : active
    return who === null ? undefined : creatureOf(campaign.value, who)
  })
}
