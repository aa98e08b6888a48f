import { isRefusal } from '../../base/refusal'
import type { MagicSystem } from '../../kernel/system'
import { itemsOf } from '../../world/items/items'
import { classWords } from '../../world/sheets/sheet'
import { adderDues } from './adders'
import { oddsWords } from './advice'
import { oddsOf, planCast } from './cast-plan'
import { finishDeciphering, finishWriting } from './copying'
import { elapseStudy } from './daily-study'
import { manaDoubts } from './doubts'
import { manaFigures } from './figures'
import { manaBelongings, manaOddsTables } from './handout'
import { usesMana, type ManaCharacter } from './model'
import { readCast } from './phrases'
import { manaOf, maxMana } from './pool'
import { fullAt, recover, recoveryDues } from './recovery'
import { repertoire } from './repertoire'
import { changeManaRules } from './rule-changes'
import { claimsSheet, newManaMagic, readManaSheet, writeManaSheet } from './sheet'
import { endSitting, finishSitting, sittingDues } from './sitting'
import { usualSheet } from './usual'

export const manaSystem: MagicSystem<ManaCharacter> = {
  label: 'Mana (d20)',
  activityNames: { sleep: 'Sleep', light: 'Light', heavy: 'Heavy' },
  firstActivity: 'light',
  initiativeDice: 'd20',
  claim: (campaign, sheet) => Number(claimsSheet(campaign, sheet)),
  // A fighter may carry gems, and may one day take a level of wizard.
  companions: 'mana',
  newMagic: newManaMagic,
  usualSheet,
  writeSheet: writeManaSheet,
  doubts: manaDoubts,
  readSheet: readManaSheet,
  release({ campaign }, character) {
    for (const item of itemsOf(campaign, character.id)) item.holder = null
  },
  carry({ magic, task }, to) {
    if (magic.studiedAt !== null) magic.studiedAt = to.time(magic.studiedAt)
    if (task?.work.kind === 'store') task.work.gem = to.id(task.work.gem)
  },
  calling: classWords,
  belongings: manaBelongings,
  oddsTables: manaOddsTables,
  reserve(campaign, character) {
    const max = maxMana(campaign.rules.mana, character)
    return (
      max && { name: 'mana', current: manaOf(character), max: max.value, fullAt: fullAt(campaign, character) }
    )
  },
  figures: manaFigures,
  changeRules: changeManaRules,
  elapse(table, seconds) {
    recover(table, seconds)
    elapseStudy(table.campaign, seconds)
  },
  dues: (campaign) => [...recoveryDues(campaign), ...sittingDues(campaign), ...adderDues(campaign)],
  finishTask(table, character, task) {
    const { work } = task
    if (work.kind === 'store') finishSitting(table, character, task, work)
    if (work.kind === 'decipher') finishDeciphering(table, character, work)
    if (work.kind === 'write') finishWriting(table, character, work)
  },
  taskStopped(table, character, { work }, why) {
    if (work.kind === 'store') endSitting(table, character, work.gem, why)
  },
  readCast,
  spellsOf: (campaign, character) => repertoire(campaign, character).map(({ spell }) => spell.name),
  foretell(campaign, command) {
    if (command.type !== 'cast') return undefined
    const caster = campaign.characters[command.who]
    const plan = caster && usesMana(caster) ? planCast(campaign, caster, command) : undefined
    if (!caster || !plan || isRefusal(plan)) return undefined
    const spell = plan.spell?.name ?? `a level ${plan.level.value} spell`
    const price = plan.payment.adder ? `a use of ${plan.payment.adder.name}` : `${plan.cost} mana`
    return `${caster.name} casts ${spell}: ${price}, DC ${plan.dc}; ${oddsWords(oddsOf(plan))}.`
  },
}
