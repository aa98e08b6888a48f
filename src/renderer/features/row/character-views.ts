import type { Id } from '@shared/base/fields'
import { useCampaign } from '../../state/connection'
import { useScreen } from '../../state/screen'
import CastDialog from '../casting/CastDialog.vue'
import EffectDialog from '../effects/EffectDialog.vue'
import HarmDialog from '../harm/HarmDialog.vue'
import CharacterSheet from '../sheet/CharacterSheet.vue'
import type { Chip } from './facts'

interface CharacterViews {
  showSheet: (who: Id) => void
  startCast: (who: Id) => void
  startHarm: (who: Id, title: string) => void
  openChip: (who: Id, chip?: Chip) => void
}

export function useCharacterViews(): CharacterViews {
  const screen = useScreen()
  const campaign = useCampaign()
  const showSheet = (who: Id): void => screen.show(`sheet ${who}`, CharacterSheet, { who })
  return {
    showSheet,
    startCast: (who) => screen.open(CastDialog, { who }),
    startHarm: (who, title) => screen.open(HarmDialog, { who, title }),
    openChip: (who, chip) =>
      chip?.effect
        ? screen.open(EffectDialog, { effect: campaign.value.effects[chip.effect] })
        : showSheet(who),
  }
}
