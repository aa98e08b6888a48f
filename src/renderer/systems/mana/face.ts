import { manaCharts } from '@shared/systems/mana/charts'
import type { ManaCharacter } from '@shared/systems/mana/model'
import { PLAIN_CLASSES } from '@shared/systems/mana/usual'
import type { SystemFace } from '../../shell/faces'
import { manaFacts } from './facts'
import ManaCastDialog from './ManaCastDialog.vue'
import ManaRuleTables from './ManaRuleTables.vue'
import ManaSheet from './ManaSheet.vue'

export const manaFace: SystemFace<ManaCharacter> = {
  pitch: 'Mana pools that refill by the hour, a casting check, and Con damage when it goes wrong.',
  facts: manaFacts,
  classes: ({ rules }) => [...rules.mana.classes.map(({ name }) => name), ...PLAIN_CLASSES],
  charts: manaCharts,
  typical: ({ rules }) =>
    rules.mana.classes.map(({ name }) => ({
      name,
      rank: 'Level',
      sheet: (level) => ({ system: 'mana', classes: [{ name, level }] }),
    })),
  castDialog: ManaCastDialog,
  sheet: ManaSheet,
  ruleTables: ManaRuleTables,
}
