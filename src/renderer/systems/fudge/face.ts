import { artName, artOf } from '@shared/systems/fudge/arts'
import type { Mage } from '@shared/systems/fudge/model'
import { fudgeNewcomers } from '@shared/systems/fudge/newcomers'
import type { SystemFace } from '../../features/faces/face'
import ArtAssigner from './ArtAssigner.vue'
import ArtNames from './ArtNames.vue'
import { fudgeFacts } from './facts'
import FudgeCastDialog from './FudgeCastDialog.vue'
import FudgeSheet from './FudgeSheet.vue'
import FudgeTasks from './FudgeTasks.vue'

export const fudgeFace: SystemFace<Mage> = {
  facts: fudgeFacts,
  sheet: FudgeSheet,
  castDialog: FudgeCastDialog,
  tasks: { offeredTo: () => true, adder: FudgeTasks },
  newcomers: fudgeNewcomers,
  ruleTables: ArtNames,
  spellTerms: { rank: 'Thaumatology', onlyList: 'wizard' },
  spellColumn: {
    title: 'Art',
    choices: ({ rules }) => rules.fudge.artNames,
    cell: ({ rules }, spell) => artName(rules.fudge, artOf(rules.fudge, spell)),
    editor: ArtAssigner,
    note: 'Narrow the list first. The default arts, by school, are Manaboard’s own.',
  },
}
