import { computed, type ComputedRef } from 'vue'
import type { Id } from '@shared/base/fields'
import { systemOf } from '@shared/engine/systems'
import { useCampaignBetweenTurns } from '../../state/connection'
import { useScreen } from '../../state/screen'
import { steady } from '../../ui/steady'
import ConditionDialog from '../conditions/ConditionDialog.vue'
import EffectDialog from '../effects/EffectDialog.vue'
import { useFaces } from '../faces/face'
import type { Chip } from '../faces/magic-facts'
import { rowFacts, type RowFacts } from './facts'

interface Row {
  facts: ComputedRef<RowFacts | undefined>
  /** Where the pool would be after what is being previewed. */
  landing: ComputedRef<number | undefined>
  openChip: (chip?: Chip) => void
}

/** What a character's row shows and does, in a fight or out of one. */
export function useRow(who: () => Id, showSheet: () => void): Row {
  const campaign = useCampaignBetweenTurns()
  const screen = useScreen()
  const faces = useFaces()
  return {
    facts: steady(() => {
      const character = campaign.value.characters[who()]
      return character && rowFacts(campaign.value, character, faces[character.magic.system])
    }),
    landing: computed(() => {
      const later = screen.foreseen?.characters[who()]
      return later && screen.foreseen ? systemOf(later).reserve(screen.foreseen, later)?.current : undefined
    }),
    openChip(chip) {
      if (chip?.opens === 'conditions') screen.open(ConditionDialog, { who: who() })
      else if (chip?.opens) screen.open(EffectDialog, { effect: campaign.value.effects[chip.opens.effect] })
      else showSheet()
    },
  }
}
