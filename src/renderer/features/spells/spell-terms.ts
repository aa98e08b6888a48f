import { computed, type ComputedRef } from 'vue'
import { systemsInPlay } from '@shared/engine/systems'
import { useCampaign } from '../../state/connection'
import { useFaces, type SpellTerms } from '../faces/face'

const PLAIN_TERMS: SpellTerms = { rank: 'level' }

/** The terms of whichever system in play is shown the most of a spell. */
export function useSpellTerms(): ComputedRef<SpellTerms> {
  const campaign = useCampaign()
  const faces = useFaces()
  return computed(() => {
    const all = systemsInPlay(campaign.value).flatMap((system) => faces[system].spellTerms ?? [])
    return all.find(({ onlyList }) => !onlyList) ?? all[0] ?? PLAIN_TERMS
  })
}
