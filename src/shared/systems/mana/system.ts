import csv from '../../../../resources/samples/party.csv?raw'
import { featKey } from '../../base/d20'
import type { MagicSystem } from '../../kernel/system'
import { OTHER_MAGIC, tasksOf } from '../../world/activity/queue'
import { classWords } from '../../world/sheets/sheet'
import { adderDues } from './adders'
import { MANA_COLUMNS } from './columns'
import { manaCommands } from './commands'
import { copy, copyingTerms, copySpell, finishDeciphering, finishWriting } from './copying'
import { elapseStudy } from './daily-study'
import { manaDoubts } from './doubts'
import { castingStats, foretellCast, inHand } from './foretell'
import { manaChanges, manaOddsTables, manaSpellLists } from './handout'
import { AUTHORS_MANA_RULES } from './house-rules'
import { adderKind, gemKind } from './item-kinds'
import { MANA_DEALS } from './item-phrases'
import { manaKeptDice } from './kept-dice'
import { manaLab } from './lab'
import { metamagicNames } from './metamagic'
import type { ManaCharacter } from './model'
import { manaOffers } from './offers'
import { fromManaFigures, toManaFigures } from './party-json'
import { manaPhrases, readCast } from './phrases'
import { capacityOf, manaOf, maxMana } from './pool'
import { SOMETIMES_FEATS } from './potency'
import { fullAt, recover, recoveryDues } from './recovery'
import { repertoire } from './repertoire'
import { followClassRenames, MANA_RULE_TABLES } from './rule-changes'
import { MANA_SETTINGS } from './settings'
import { manaClaim, newManaMagic, readManaSheet, writeManaSheet } from './sheet'
import { endSitting, finishSitting, sittingDues, STORE_MANA } from './sitting'
import { brokenSittings } from './sitting-questions'
import { renameInBooks } from './spellbook'
import { pointsToCome, startQueuedSitting, startRest, store } from './storing'
import { salvageManaSheet, understandManaSheet } from './understanding'
import { usualSheet } from './usual'
import { manaWordings } from './wording'

const FEATS_USED = new Set(
  [...metamagicNames(AUTHORS_MANA_RULES), STORE_MANA, ...SOMETIMES_FEATS].map(featKey),
)

export const manaSystem: MagicSystem<ManaCharacter, typeof manaCommands> = {
  label: 'Mana (d20)',
  dice: 'd20',
  table: {
    pitch: 'Mana pools that refill by the hour, a casting check, and Con damage when it goes wrong.',
    sample: { title: 'Sample party', csv },
    // A fighter may carry gems, and may one day take a level of wizard.
    companions: 'mana',
  },
  activityNames: { sleep: 'Sleep', light: 'Light', heavy: 'Heavy' },
  firstActivity: 'light',

  commands: manaCommands,
  taskCommands: { copySpell, store },
  whoPhrases: manaPhrases,
  wordings: manaWordings,
  deals: MANA_DEALS,
  settings: MANA_SETTINGS,
  ruleTables: MANA_RULE_TABLES,
  items: { gem: gemKind, adder: adderKind },
  lab: manaLab,

  sheets: {
    columns: MANA_COLUMNS,
    claim: manaClaim,
    newMagic: newManaMagic,
    usual: usualSheet,
    read: readManaSheet,
    write: writeManaSheet,
    understand: understandManaSheet,
    salvage: salvageManaSheet,
    doubts: manaDoubts,
    usesFeat: (feat) => FEATS_USED.has(featKey(feat)),
    toFigures: toManaFigures,
    fromFigures: fromManaFigures,
    carry(character, to) {
      const { magic } = character
      if (magic.studiedAt !== null) magic.studiedAt = to.time(magic.studiedAt)
      for (const { work } of tasksOf(character)) if ('gem' in work) work.gem = to.id(work.gem)
    },
  },

  casting: {
    usage: {
      usage:
        'WHO cast … [with empower, heighten 5] [from ITEM, ITEM] [taking 1h] [defensively] [hurt N] [concentration [total] N] [lost] [save total N]',
      help: 'Metamagic; gems or an adder; a casting time; losing the spell',
    },
    read: readCast,
    spellsOf: (campaign, character) => repertoire(campaign, character).map(({ spell }) => spell.name),
    renameSpell: renameInBooks,
    stats: castingStats,
    foretell: foretellCast,
    inHand,
    offers: manaOffers,
  },

  calling: classWords,
  oddsTables: manaOddsTables,
  spellLists: manaSpellLists,
  changes: (_, events) => manaChanges(events),

  reserve(campaign, character) {
    const max = maxMana(campaign.rules.mana, character)
    return max && { name: 'mana', current: manaOf(character), max: max.value }
  },
  fullAt,
  gauge: {
    read: ({ rules }, character) => ({
      current: character.magic.pool,
      max: capacityOf(rules.mana, character),
    }),
    set: ({ magic }, current) => (magic.pool = current),
  },

  elapse(table, seconds) {
    recover(table, seconds)
    elapseStudy(table.campaign, seconds)
  },
  dues: (campaign) => [...recoveryDues(campaign), ...sittingDues(campaign), ...adderDues(campaign)],
  startQueued(table, character, work) {
    if (work.kind === 'copy') return copy(table, character, work)
    if (work.kind === 'store') return startQueuedSitting(table, character, work)
    return work.kind === 'recover' ? startRest(table, character, work) : OTHER_MAGIC
  },
  taskCost(_, task) {
    if (task.work.kind === 'store') return { mana: pointsToCome(task) }
    if (!('level' in task.work)) return {}
    const { gp, pages } = copyingTerms(task.work.level)
    return { gp, pages }
  },
  keptDice: manaKeptDice,
  finishTask(table, character, task) {
    const { work } = task
    if (work.kind === 'store') finishSitting(table, character, task, work)
    if (work.kind === 'decipher') finishDeciphering(table, character, work)
    if (work.kind === 'write') finishWriting(table, character, work)
  },
  taskStopped(table, character, { work }, why) {
    if (work.kind === 'store') endSitting(table, character, work.gem, why)
  },
  warning: brokenSittings,
  rulesChanged: followClassRenames,
}
