import { isRefusal } from '../../base/refusal'
import { percent, signed } from '../../base/words'
import type { Campaign, Task } from '../../engine/campaign'
import { person } from '../../kernel/event'
import type { MagicSystem } from '../../kernel/system'
import { tell, type Table } from '../../kernel/table'
import { artName, withForge } from './arts'
import { componentCost, fudgeOdds, planFudgeCast } from './cast-plan'
import { resolve } from './casting'
import { writeIn } from './commands'
import { freshAt, rest, restDues } from './fatigue'
import { fudgeBelongings, fudgeOddsTables } from './handout'
import { isMage, type Mage } from './model'
import { readFudgeCast } from './phrases'
import { mageSpells } from './repertoire'
import { fudgeClaim, newFudgeMagic, readFudgeSheet, usualMage, writeFudgeSheet } from './sheet'
import { elapseStudy, markStudied, scribed, studyDues } from './study'
import { WAY_NAMES } from './ways'

function finishTask(table: Table, mage: Mage, { work }: Task): void {
  const { campaign } = table
  if (work.kind === 'ritual') resolve(table, mage, work.attempt)
  if (work.kind === 'scribe') writeIn(table, mage, work.spell, null)
  if (work.kind === 'study') {
    const spells = work.spells.filter((spell) => scribed(campaign, mage, spell))
    for (const spell of spells) markStudied(campaign, mage, spell)
    tell(table, { type: 'studied', who: person(mage), spells })
  }
  if (work.kind === 'attune') {
    mage.magic.arts = withForge([...mage.magic.arts, work.art])
    tell(table, { type: 'attuned', who: person(mage), art: artName(campaign.rules.fudge, work.art) })
  }
}

function figures(campaign: Campaign, mage: Mage): Record<string, string> {
  const passingOut = (endurance: number): string => {
    const plan = planFudgeCast(campaign, { ...mage, magic: { ...mage.magic, endurance } }, { level: 1 })
    return isRefusal(plan) ? '' : percent(fudgeOdds(plan).passesOut)
  }
  const third = planFudgeCast(campaign, mage, { level: 3 })
  const share = campaign.rules.fudge.components === 'always' || isRefusal(third) ? 1 : fudgeOdds(third).works
  return {
    'passes out at level 1, fresh': passingOut(mage.magic.maxEndurance),
    'passes out at level 1, after two casts': passingOut(mage.magic.maxEndurance - 2),
    'average cost of a try at level 3': `${Math.round(componentCost(3) * share)}d`,
  }
}

export const fudgeSystem: MagicSystem<Mage> = {
  label: 'Fudge',
  activityNames: { sleep: 'Sleep', light: 'Resting', heavy: 'Active' },
  firstActivity: 'heavy',
  initiativeDice: '4dF',
  needsStudy: true,
  claim: fudgeClaim,
  companions: 'none',
  newMagic: newFudgeMagic,
  usualSheet: usualMage,
  writeSheet: writeFudgeSheet,
  readSheet: readFudgeSheet,
  carry({ magic, task }, to) {
    for (const spell of magic.spells) spell.studiedUntil = to.time(spell.studiedUntil)
    if (task?.work.kind === 'ritual') task.work.attempt.on = task.work.attempt.on.map(to.id)
  },
  calling: ({ magic }) => `Thaumatology ${signed(magic.thaumatology)}`,
  belongings: fudgeBelongings,
  oddsTables: fudgeOddsTables,
  reserve: (campaign, mage) => ({
    name: 'Endurance',
    current: mage.magic.endurance,
    max: mage.magic.maxEndurance,
    fullAt: freshAt(campaign, mage),
  }),
  figures,
  elapse(table, seconds) {
    rest(table, seconds)
    elapseStudy(table.campaign, seconds)
  },
  dues: (campaign) => [...restDues(campaign), ...studyDues(campaign)],
  finishTask,
  readCast: readFudgeCast,
  spellsOf: (campaign, mage) => mageSpells(campaign, mage).map(({ name }) => name),
  foretell(campaign, command) {
    if (command.type !== 'castFudge') return undefined
    const mage = campaign.characters[command.who]
    const plan = mage && isMage(mage) ? planFudgeCast(campaign, mage, command) : undefined
    if (!mage || !plan || isRefusal(plan)) return undefined
    const { works, passesOut } = fudgeOdds(plan)
    const spell = plan.spell?.name ?? `a level ${plan.level} spell`
    return `${mage.name} casts ${spell} ${WAY_NAMES[plan.way]}: ${plan.cost}d; ${percent(works)} works, ${percent(passesOut)} passes out.`
  },
}
