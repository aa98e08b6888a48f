import { artName, artOf } from '@shared/systems/fudge/arts'
import { fudgeCharts } from '@shared/systems/fudge/charts'
import type { Mage } from '@shared/systems/fudge/model'
import { FUDGE_MAGE } from '@shared/systems/fudge/sheet'
import type { SystemFace } from '../../shell/faces'
import ArtAssigner from './ArtAssigner.vue'
import ArtNames from './ArtNames.vue'
import { fudgeFacts } from './facts'
import FudgeCastDialog from './FudgeCastDialog.vue'
import FudgeSheet from './FudgeSheet.vue'

export const fudgeFace: SystemFace<Mage> = {
  pitch: 'Thaumatology on four Fudge dice, with fatigue, components, monthly study and the ten arts.',
  facts: fudgeFacts,
  classes: () => [FUDGE_MAGE, 'Companion'],
  newcomer: { aspects: ['book'] },
  charts: fudgeCharts,
  typical: () => [
    { name: FUDGE_MAGE, rank: 'Thaumatology', sheet: (thaumatology) => ({ system: 'fudge', thaumatology }) },
  ],
  castDialog: FudgeCastDialog,
  sheet: FudgeSheet,
  ruleTables: ArtNames,
  spellColumn: {
    title: 'Art',
    cell: ({ rules }, spell) => artName(rules.fudge, artOf(rules.fudge, spell)),
    editor: ArtAssigner,
  },
}
