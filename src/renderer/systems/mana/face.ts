import { gemsToFill } from '@shared/systems/mana/lacking'
import type { ManaCharacter } from '@shared/systems/mana/model'
import { manaNewcomers } from '@shared/systems/mana/newcomers'
import { bookCalling } from '@shared/systems/mana/picks'
import type { SystemFace } from '../../features/faces/face'
import AdderDialog from './AdderDialog.vue'
import AdderRow from './AdderRow.vue'
import { manaFacts } from './facts'
import GemDialog from './GemDialog.vue'
import GemRow from './GemRow.vue'
import ManaCastDialog from './ManaCastDialog.vue'
import ManaRuleTables from './ManaRuleTables.vue'
import ManaSheet from './ManaSheet.vue'
import ManaTasks from './ManaTasks.vue'

export const manaFace: SystemFace<ManaCharacter> = {
  facts: manaFacts,
  sheet: ManaSheet,
  castDialog: ManaCastDialog,
  tasks: {
    offeredTo: (campaign, caster) =>
      bookCalling(campaign, caster) !== undefined || gemsToFill(campaign, caster).length > 0,
    adder: ManaTasks,
  },
  newcomers: manaNewcomers,
  items: {
    gem: { row: GemRow, dialog: GemDialog },
    adder: { row: AdderRow, dialog: AdderDialog },
  },
  ruleTables: ManaRuleTables,
  spellTerms: { rank: 'caster level' },
}
