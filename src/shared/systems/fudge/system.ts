import csv from '../../../../resources/samples/fudge-party.csv?raw'
import { changed } from '../../base/objects'
import { isRefusal } from '../../base/refusal'
import { signed } from '../../base/words'
import type { MagicSystem } from '../../kernel/system'
import { given } from '../../world/sheets/sheet'
import { fudgeWorking, mageCasterLevel, planFudgeCast, thaumatologyOf } from './cast-plan'
import { carryAttempt, foretellFudgeCast } from './casting'
import { FUDGE_COLUMNS } from './columns'
import { fudgeCommands } from './commands'
import { freshAt, rest, restDues } from './fatigue'
import { fudgeBelongings, fudgeChanges, fudgeOddsTables, fudgeSpellLists } from './handout'
import { fudgeKeptDice } from './kept-dice'
import { fudgeLab } from './lab'
import { isMage, type Mage } from './model'
import { fudgeOffers } from './offers'
import { assignPhrase, fudgePhrases, readFudgeCast } from './phrases'
import { renameForMages } from './renaming'
import { mageSpells } from './repertoire'
import { FUDGE_SETTINGS } from './settings'
import {
  fudgeClaim,
  fudgeDoubts,
  salvageFudgeSheet,
  newFudgeMagic,
  readFudgeSheet,
  usualMage,
  writeFudgeSheet,
} from './sheet'
import { elapseStudy, studyDues } from './study'
import { finishTask, startQueued, taskCommands, taskCost } from './tasks'
import { fudgeWordings } from './wording'

const FIGURES = [
  'endurance',
  'maxEndurance',
  'components',
  'thaumatology',
  'aspects',
  'arts',
  'spells',
] as const

export const fudgeSystem: MagicSystem<Mage, typeof fudgeCommands> = {
  label: 'Fudge',
  dice: '4dF',
  table: {
    pitch: 'Thaumatology on four Fudge dice, with fatigue, components, monthly study and the ten arts.',
    sample: { title: 'Sample Fudge party', csv },
    companions: 'none',
  },
  activityNames: { sleep: 'Sleep', light: 'Resting', heavy: 'Active' },
  activityHelp: 'Only Sleep and Resting bring Endurance back',
  firstActivity: 'heavy',
  needsStudy: true,

  commands: fudgeCommands,
  taskCommands,
  whoPhrases: fudgePhrases,
  wordings: fudgeWordings,
  tablePhrases: [assignPhrase],
  settings: FUDGE_SETTINGS,
  ruleTables: [{ key: 'artNames', title: 'The arts' }],
  stats: ['thaumatology', 'endurance'],
  lab: fudgeLab,

  sheets: {
    columns: FUDGE_COLUMNS,
    signed: ['int'],
    claim: fudgeClaim,
    newMagic: newFudgeMagic,
    usual: usualMage,
    read: readFudgeSheet,
    write: writeFudgeSheet,
    salvage: salvageFudgeSheet,
    doubts: fudgeDoubts,
    toFigures: (_, character, sheet) => ({ fudge: isMage(character) ? given(sheet, ...FIGURES) : null }),
    fromFigures: ({ fudge }, exported) => changed(fudge ?? {}, exported.fudge),
    carry({ magic, task }, to) {
      for (const spell of magic.spells) spell.studiedUntil = to.time(spell.studiedUntil)
      if (task?.work.kind === 'ritual') carryAttempt(task.work.attempt, to.id)
    },
  },

  casting: {
    usage: {
      usage: 'WHO cast … [from art | book] [ritual [later]] [roll +-0+]',
      help: 'The way to cast; dice as a total or as faces',
    },
    read: readFudgeCast,
    stats: (_, mage) => ({ casting: thaumatologyOf(mage).value, casterLevel: mageCasterLevel(mage) }),
    spellsOf: (campaign, mage) => mageSpells(campaign, mage).map(({ name }) => name),
    renameSpell: renameForMages,
    foretell: foretellFudgeCast,
    offers: fudgeOffers,
    inHand(campaign, mage, spell) {
      const plan = planFudgeCast(campaign, mage, { spell })
      return isRefusal(plan) || !plan.spell
        ? undefined
        : { working: fudgeWorking(mage, plan.spell), price: `${plan.cost}d` }
    },
  },

  calling: (mage) => `Thaumatology ${signed(thaumatologyOf(mage).value)}`,
  belongings: fudgeBelongings,
  oddsTables: fudgeOddsTables,
  spellLists: fudgeSpellLists,
  changes: fudgeChanges,

  reserve: (_, { magic }) => ({ name: 'Endurance', current: magic.endurance, max: magic.maxEndurance }),
  fullAt: freshAt,
  gauge: {
    read: (_, { magic }) => ({ current: magic.endurance, max: magic.maxEndurance }),
    set: ({ magic }, current) => (magic.endurance = current),
  },

  elapse(table, seconds) {
    rest(table, seconds)
    elapseStudy(table.campaign, seconds)
  },
  dues: (campaign) => [...restDues(campaign), ...studyDues(campaign)],
  startQueued,
  taskCost,
  keptDice: fudgeKeptDice,
  finishTask,
}
