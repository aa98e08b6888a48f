import type { Id } from '@shared/campaign/fields'
import { useCampaign } from '../app/connection'
import { useScreen } from '../app/screen'
import CastDialog from '../casting/CastDialog.vue'
import CharacterSheet from '../sheet/CharacterSheet.vue'

export function useCharacterViews(): { showSheet: (who: Id) => void; startCast: (who: Id) => void } {
  const screen = useScreen()
  const campaign = useCampaign()
  return {
    showSheet: (who) => screen.show(`sheet ${who}`, CharacterSheet, { who }),
    startCast(who) {
      if (who in campaign.value.characters) screen.open(CastDialog, { who })
    },
  }
}
