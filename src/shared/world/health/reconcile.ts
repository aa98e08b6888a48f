import type { Id } from '../../base/fields'
import { plain } from '../../base/plain'
import type { Campaign, Character } from '../../engine/campaign'
import type { GameEvent } from '../../engine/events'
import { person } from '../../kernel/event'
import type { Gauge } from '../../kernel/system'
import { tell, type Standing, type Table } from '../../kernel/table'
import { emptyQueue } from '../activity/queue'
import { breakTask, stopTask } from '../activity/tasks'
import { ABILITIES } from '../creatures/abilities'
import { dropsAtZero, isBelowZero, isDying, statusOf, stoppedBy, type Status } from '../creatures/body'
import { isCharacter, type Creature } from '../creatures/model'
import { creatureOf } from '../creatures/people'
import { inOrder } from '../creatures/roster'
import { lastingChange } from '../creatures/scores'
import { bearersOfChanges, refreshInfluences } from './influences'
import { refit } from './maximum'

/**
 * Whatever an act or a due moment changes, its consequences follow here: modifiers come and go, a reserve is
 * fitted to its maximum, and collapse, death and waking are told. No rule has to remember them.
 */

const NEWCOMER: Standing = { status: 'ok', reserveMax: 0, lasting: '' }

function gaugeOf({ systems }: Table, campaign: Campaign, creature: Creature): Gauge | undefined {
  return isCharacter(creature) ? systems[creature.magic.system].gauge?.read(campaign, creature) : undefined
}

const lastingOf = (creature: Creature): string =>
  (creature.influences ?? creature.drain)
    ? ABILITIES.map((one) => lastingChange(creature, one) || '')
        .join(' ')
        .trimEnd()
    : ''

function standingOf(creature: Creature, gauge: Gauge | undefined): Standing {
  return { status: statusOf(creature), reserveMax: gauge?.max ?? 0, lasting: lastingOf(creature) }
}

function lastStanding(table: Table, who: Id): Standing {
  const was = creatureOf(table.before, who)
  return table.standings.get(who) ?? (was ? standingOf(was, gaugeOf(table, table.before, was)) : NEWCOMER)
}

/** Takes a character as they now are, with no consequence: they have been put back whole from a file. */
export function acceptAsIs(table: Table, character: Character): void {
  table.standings.set(character.id, standingOf(character, gaugeOf(table, table.campaign, character)))
}

/** Sets a reserve by design, for the maximum that it now has. That forfeits whatever an edit had cut off. */
export function setReserve(table: Table, character: Character, current: number): void {
  table.systems[character.magic.system].gauge?.set(character, current)
  delete character.reserveCutOff
  const reserveMax = gaugeOf(table, table.campaign, character)?.max ?? 0
  table.standings.set(character.id, { ...lastStanding(table, character.id), reserveMax })
}

function fitReserve(table: Table, character: Character, gauge: Gauge, last: Standing): void {
  if (gauge.max === last.reserveMax && gauge.current <= gauge.max) return
  // Putting on an item, or the cure of a drain, gives nothing: not even to a pool that was full.
  const isInPlay = last !== NEWCOMER && last.lasting !== lastingOf(character)
  if (isInPlay) delete character.reserveCutOff
  const fitted = isInPlay
    ? Math.min(gauge.current, gauge.max)
    : refit(character, 'reserveCutOff', { current: gauge.current, max: last.reserveMax }, gauge.max)
  table.systems[character.magic.system].gauge?.set(character, fitted)
}

const isAbout = (event: GameEvent, who: Id): boolean =>
  'who' in event
    ? event.who.id === who && event.type !== 'turn'
    : 'on' in event && Array.isArray(event.on) && event.on.some(({ id }) => id === who)

/** Tells of it straight after the last thing that happened to them, which is its cause. */
function changeStatus(table: Table, creature: Creature, status: Status): void {
  const { events, campaign } = table
  const cause = events.findLastIndex((event) => event.at === campaign.clock && isAbout(event, creature.id))
  const later = cause < 0 ? [] : events.splice(cause + 1)
  tell(table, {
    type: 'status',
    who: person(creature),
    status,
    dying: isDying(creature),
    ...(dropsAtZero(creature) && { foe: true }),
  })
  if (isCharacter(creature) && status === 'dead') {
    stopTask(table, creature, 'death')
    emptyQueue(table, creature)
  }
  if (isCharacter(creature) && status === 'unconscious') breakTask(table, creature, 'collapse')
  events.push(...later)
}

/** `now` and `seen` are plain copies, which are far quicker to read than the draft. */
function reconcileOne(table: Table, now: Campaign, seen: Creature): void {
  const creature = creatureOf(table.campaign, seen.id)
  if (!creature) return
  const last = lastStanding(table, seen.id)
  const gauge = gaugeOf(table, now, seen)
  const standing = standingOf(seen, gauge)
  table.standings.set(seen.id, standing)

  if (gauge && isCharacter(creature)) fitReserve(table, creature, gauge, last)
  if (seen.stable && !isBelowZero(seen)) creature.stable = false
  if (standing.status !== last.status) changeStatus(table, creature, standing.status)
  const stopped = isCharacter(seen) && seen.task && stoppedBy(seen)
  if (stopped && isCharacter(creature)) breakTask(table, creature, `being ${stopped}`)
}

const creaturesIn = ({ characters, foes, roster }: Campaign): Creature[] => [
  ...inOrder(plain(characters), plain(roster)),
  ...Object.values(plain(foes)),
]

/** Runs after every command and every due moment. A rule calls it for someone whose figures it is about to tell. */
export function reconcile(table: Table, only?: Creature): void {
  if (only) {
    reconcileOne(table, table.campaign, plain(only))
    return
  }
  const { before, campaign } = table
  const isChanged = (creature: Creature): boolean => creature !== creatureOf(before, creature.id)
  const sources = { effects: plain(campaign.effects), items: plain(campaign.items) }
  if (sources.effects !== before.effects || sources.items !== before.items) {
    const bearers = bearersOfChanges(before, sources)
    // One who is changed may list an effect that has come and gone within this act.
    const inDoubt = creaturesIn(campaign).filter((one) => bearers.has(one.id) || isChanged(one))
    refreshInfluences(table, inDoubt)
  }
  const now = { ...before, rules: plain(campaign.rules) }
  for (const creature of creaturesIn(campaign))
    if (now.rules !== before.rules || isChanged(creature)) reconcileOne(table, now, creature)
}
