import { roughDuration } from '../../base/duration'
import type { Explained } from '../../base/explained'
import type { Id } from '../../base/fields'
import { objection, refuse, type Refusal } from '../../base/refusal'
import { faceOf, type RealDie } from '../../base/typed-dice'
import { HOUR } from '../../base/units'
import type { Campaign, Task } from '../../engine/campaign'
import type { Due } from '../../kernel/due'
import { person } from '../../kernel/event'
import { diceFor, tell, type Table } from '../../kernel/table'
import { alreadyBusy, breakTask, startTask } from '../../world/activity/tasks'
import { cannotAct } from '../../world/creatures/body'
import { totalOf } from '../../world/creatures/stats'
import { isFighting } from '../../world/initiative/model'
import { hasFeat } from './classes'
import type { ManaRules } from './house-rules'
import { gemCapacity, roomIn } from './items'
import { metamagicNames } from './metamagic'
import { manaCharacters, POINT, type Gem, type ManaCharacter } from './model'
import { notArcane, notHeld } from './payment'
import { poolChange } from './recovery'
import { tooLongWords } from './sitting-questions'

export const STORE_MANA = 'Store Mana'
export const SECONDS_A_POINT = 2 * HOUR
export const RESUME_DC = 25
/** Ruling: how long a failure to resume bars another try. */
export const RETRY_HOURS = 24

export const concentrationOf = (maker: ManaCharacter): Explained =>
  totalOf(maker, 'concentration', maker.magic.concentration)

export const sittingSeconds = (rules: ManaRules, points: number): number =>
  Math.min(points * SECONDS_A_POINT, rules.sittingHours * HOUR)

/** The most that one sitting can store before its limit breaks it. */
export const pointsThatFit = (rules: ManaRules): number =>
  Math.floor((rules.sittingHours * HOUR) / SECONDS_A_POINT)

/** The Store Mana feat, and what the feat itself needs. */
export function cannotStore(campaign: Campaign, maker: ManaCharacter): Refusal[] {
  if (!hasFeat(maker, STORE_MANA))
    return [objection('noFeat', `${maker.name} does not have the Store Mana feat.`)]
  const other = metamagicNames(campaign.rules.mana).some((feat) => hasFeat(maker, feat))
  const lacks = objection(
    'prerequisite',
    `Store Mana needs one other metamagic feat, and ${maker.name} has none.`,
  )
  return [...notArcane(campaign, maker), ...(other ? [] : [lacks])]
}

/** What bars a sitting with this gem, now or later. */
export function gemObjections(campaign: Campaign, maker: ManaCharacter, gem: Gem): Refusal[] {
  const spent = gem.stored < gemCapacity(gem) ? 'has no room: drawn points cannot be put back' : 'is full'
  return [
    ...notHeld(maker, gem).map(({ code, message }) => refuse(code, message)),
    ...cannotStore(campaign, maker),
    ...(roomIn(campaign.rules.mana, gem) === 0 ? [refuse('gemFull', `${gem.name} ${spent}.`)] : []),
  ]
}

export function sittingObjections(campaign: Campaign, maker: ManaCharacter, gem: Gem): Refusal[] {
  const wait = (gem.retryAt ?? 0) - campaign.clock
  return [
    cannotAct(maker),
    alreadyBusy(maker, `store ${gem.name}`),
    isFighting(campaign.fight, maker.id) && refuse('fighting', `${maker.name} cannot store mana in a fight.`),
    ...gemObjections(campaign, maker, gem),
    wait > 0 && objection('tooSoon', `${gem.name} cannot be tried again for ${roughDuration(wait)}.`),
  ].filter((one) => typeof one === 'object')
}

function resumes(table: Table, maker: ManaCharacter, gem: Gem, typed: RealDie): boolean {
  const bonus = concentrationOf(maker).value
  const roll = faceOf(typed, bonus) ?? diceFor(table, 'concentration', maker.id)(20)
  const passed = roll + bonus >= RESUME_DC
  tell(table, {
    type: 'concentrated',
    who: person(maker),
    item: gem.name,
    roll,
    bonus,
    dc: RESUME_DC,
    passed,
  })
  gem.retryAt = passed ? null : table.campaign.clock + RETRY_HOURS * HOUR
  if (passed) gem.broken = null
  return passed
}

/** Takes the Concentration check, if the gem's last sitting was broken, and sits down. */
export function startSitting(
  table: Table,
  maker: ManaCharacter,
  gem: Gem,
  points: number,
  die: RealDie,
): void {
  if (gem.broken !== null && !resumes(table, maker, gem, die)) return
  const rules = table.campaign.rules.mana
  const fit = pointsThatFit(rules)
  const seconds = sittingSeconds(rules, points)
  const work = { kind: 'store', gem: gem.id, points } as const
  startTask(
    table,
    maker,
    { label: `storing mana in ${gem.name}`, seconds, pace: 'unbroken', work },
    points > fit ? `${tooLongWords(rules, fit)}, so it will break short of ${points}` : `${points} mana`,
  )
}

export function gemAt(campaign: Campaign, key: Id): Gem | undefined {
  const item = campaign.items[key]
  return item?.kind === 'gem' ? item : undefined
}

/** Moves one point from the pool to the gem, or says why it cannot. */
function storePoint(table: Table, maker: ManaCharacter, gem: Gem): string | undefined {
  if (roomIn(table.campaign.rules.mana, gem) === 0) return 'a full gem'
  if (maker.magic.pool < POINT) return 'an empty pool'
  const change = poolChange(table, maker)
  maker.magic.pool -= POINT
  gem.stored += 1
  change.after = maker.magic.pool
  return undefined
}

/** Each point but a sitting's last, which comes with the end of the task. */
export function sittingDues(campaign: Campaign): Due[] {
  return manaCharacters(campaign).flatMap((maker): Due[] => {
    const { task } = maker
    if (task?.work.kind !== 'store') return []
    const gem = gemAt(campaign, task.work.gem)
    const wait = SECONDS_A_POINT - (task.done % SECONDS_A_POINT)
    if (!gem || task.done + wait >= task.seconds) return []
    const happen = (table: Table): void => {
      const hitch = storePoint(table, maker, gem)
      if (hitch) breakTask(table, maker, hitch)
    }
    return [{ at: campaign.clock + wait, phase: 'tasks', who: maker.id, happen }]
  })
}

export function endSitting(
  table: Table,
  maker: ManaCharacter,
  key: Id,
  broken: string | null,
  atLimit = false,
): void {
  const gem = gemAt(table.campaign, key)
  if (!gem) return
  gem.broken = broken
  tell(table, {
    type: 'sat',
    who: person(maker),
    item: gem.name,
    stored: gem.stored,
    capacity: gemCapacity(gem),
    broken,
    atLimit,
  })
}

export function finishSitting(
  table: Table,
  maker: ManaCharacter,
  task: Task,
  work: { gem: Id; points: number },
): void {
  const gem = gemAt(table.campaign, work.gem)
  const hitch = gem && task.seconds % SECONDS_A_POINT === 0 ? storePoint(table, maker, gem) : undefined
  const cutShort = task.seconds < work.points * SECONDS_A_POINT
  endSitting(
    table,
    maker,
    work.gem,
    hitch ?? (cutShort ? `the ${task.seconds / HOUR}-hour limit` : null),
    cutShort && !hitch,
  )
}

export function partWithGem(table: Table, { id: key, holder }: Gem): void {
  const maker = table.campaign.characters[holder ?? '']
  if (maker?.task?.work.kind === 'store' && maker.task.work.gem === key)
    breakTask(table, maker, 'parting with the gem')
}
