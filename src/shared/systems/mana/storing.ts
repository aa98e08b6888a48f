import { z } from 'zod'
import { total } from '../../base/explained'
import { id, whole, type Id } from '../../base/fields'
import { refuse, type Refusal } from '../../base/refusal'
import { keptDie, realDieFields, rollAndTotal, type RealDie } from '../../base/typed-dice'
import { HOUR } from '../../base/units'
import type { Campaign, Queued, Task } from '../../engine/campaign'
import { GONE } from '../../kernel/command'
import { diceFor, upheld, type Table } from '../../kernel/table'
import { enqueue, mustWait, tasksOf, thenField } from '../../world/activity/queue'
import { startTask } from '../../world/activity/tasks'
import { manaCommand } from './command'
import { roomIn } from './items'
import { POINT, type Gem, type ManaCharacter, type ManaWork } from './model'
import { capacityOf } from './pool'
import { hourlyRate } from './recovery'
import {
  gemAt,
  gemObjections,
  pointsThatFit,
  SECONDS_A_POINT,
  sittingObjections,
  startSitting,
} from './sitting'
import { offerWhatFits } from './sitting-questions'

/** Ruling: the least sleep between two sittings. */
const NIGHT = 8 * HOUR

const NO_GEM = refuse('gone', 'The gem is gone.')

/** The points that a task has still to store. */
export function pointsToCome(task: Task | Queued): number {
  if (task.work.kind !== 'store') return 0
  return task.work.points - ('done' in task ? Math.floor(task.done / SECONDS_A_POINT) : 0)
}

export const promisedTo = (maker: ManaCharacter, gem: Id): number =>
  total(tasksOf(maker).map((task) => ('gem' in task.work && task.work.gem === gem ? pointsToCome(task) : 0)))

/** So many points, as full sittings and then what is left. */
const inSittings = (points: number, fit: number): number[] =>
  Array.from({ length: Math.ceil(points / fit) }, (_, index) => Math.min(fit, points - index * fit))

function queuedSitting(table: Table, maker: ManaCharacter, gem: Gem, points: number, typed: RealDie): Queued {
  const die = keptDie(typed, diceFor(table, 'concentration', maker.id))
  return {
    label: `storing ${points} mana in ${gem.name}`,
    work: { kind: 'store', gem: gem.id, points, ...die },
  }
}

const REST = 'resting between sittings'

export const store = manaCommand(
  {
    item: id,
    points: whole('The mana to store', 1, 1_000_000).optional(),
    ...realDieFields,
    ...thenField,
    /** Two answers to "only so many fit": try for them all at once, or take several sittings. */
    overlong: z.boolean().optional(),
    sittings: z.boolean().optional(),
  },
  (table, maker, asked) => {
    const { campaign } = table
    const rules = campaign.rules.mana
    const gem = campaign.items[asked.item]
    if (!gem) return GONE
    if (gem.kind !== 'gem') return refuse('notGem', `${gem.name} is no gem, and holds no mana.`)
    const waits = asked.then === true && mustWait(campaign, maker)
    const room = roomIn(rules, gem) - (waits ? promisedTo(maker, gem.id) : 0)
    const halt = upheld(table, [
      rollAndTotal(asked),
      ...(waits ? gemObjections : sittingObjections)(campaign, maker, gem),
      room <= 0 && refuse('queued', `${maker.name} is already set to fill ${gem.name}.`),
    ])
    if (halt) return halt

    const points = Math.min(asked.points ?? Infinity, room)
    const fit = pointsThatFit(rules)
    const splits = points > fit && fit > 0 && !asked.overlong
    if (splits && !asked.sittings && !asked.then) return offerWhatFits(rules, points, fit)
    const [first = points, ...others] = splits ? inSittings(points, fit) : []
    if (!waits) startSitting(table, maker, gem, first, asked)
    // A failed check bars the gem for a day, so the other sittings would only be skipped.
    if (!waits && !maker.task) return undefined
    const queued = [
      ...(waits ? [queuedSitting(table, maker, gem, first, asked)] : []),
      ...others.flatMap((next): Queued[] => [
        { label: REST, work: { kind: 'recover', gem: gem.id, points: next } },
        queuedSitting(table, maker, gem, next, {}),
      ]),
    ]
    return queued.length > 0 ? enqueue(table, maker, queued) : undefined
  },
)

export function startQueuedSitting(
  table: Table,
  maker: ManaCharacter,
  work: ManaWork & { kind: 'store' },
): Refusal | undefined {
  const { campaign } = table
  const gem = gemAt(campaign, work.gem)
  if (!gem) return NO_GEM
  const halt = upheld(table, sittingObjections(campaign, maker, gem))
  if (!halt) startSitting(table, maker, gem, Math.min(work.points, roomIn(campaign.rules.mana, gem)), work)
  return halt
}

/** Ruling: a night's sleep, or longer if the pool needs it to hold the next sitting's points. */
function restSeconds({ rules }: Campaign, maker: ManaCharacter, points: number): number {
  const missing = Math.min(points * POINT, capacityOf(rules.mana, maker)) - maker.magic.pool
  const rate = hourlyRate(rules.mana, maker, 'sleep').value
  return Math.max(NIGHT, rate > 0 ? Math.ceil(missing / rate) : 0)
}

/** It is skipped along with the sitting that it is for. */
export function startRest(
  table: Table,
  maker: ManaCharacter,
  work: ManaWork & { kind: 'recover' },
): Refusal | undefined {
  const { campaign } = table
  const gem = gemAt(campaign, work.gem)
  const halt = gem ? gemObjections(campaign, maker, gem).find(({ liftable }) => !liftable) : NO_GEM
  const seconds = restSeconds(campaign, maker, work.points)
  if (!halt) startTask(table, maker, { label: REST, seconds, pace: 'asleep', work })
  return halt
}
