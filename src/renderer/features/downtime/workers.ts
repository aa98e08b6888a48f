import { computed, type ComputedRef } from 'vue'
import type { Character } from '@shared/engine/campaign'
import { tasksOf } from '@shared/world/activity/queue'
import { everyone } from '@shared/world/creatures/roster'
import { useCampaign } from '../../state/connection'
import { useFaces } from '../faces/face'

/** Those who have a task, or could be given one. */
export function useWorkers(): ComputedRef<Character[]> {
  const campaign = useCampaign()
  const faces = useFaces()
  return computed(() =>
    everyone(campaign.value).filter(
      (one) => tasksOf(one).length > 0 || faces[one.magic.system].tasks?.offeredTo(campaign.value, one),
    ),
  )
}
