import type { Id } from '../../base/fields'
import { plain } from '../../base/plain'
import type { Campaign, Character } from '../../engine/campaign'
import { person } from '../../kernel/event'
import type { Gauge } from '../../kernel/system'
import { tell, type Standing, type Table } from '../../kernel/table'
import { breakTask, stopTask } from '../activity/tasks'
import { isBelowZero, isDying, statusOf } from '../creatures/body'
import { inOrder } from '../creatures/roster'
import { refit } from './maximum'

/**
 * Whatever a change does to a body or a maximum, its consequences follow here: a reserve is fitted to its
 * maximum, and collapse, death and waking are told. No rule has to remember them.
 */

const NEWCOMER: Standing = { status: 'ok', reserveMax: 0 }

const gaugeOf = ({ systems }: Table, campaign: Campaign, character: Character): Gauge | undefined =>
  systems[character.magic.system].gauge?.read(campaign, character)

function standingOf(table: Table, campaign: Campaign, character: Character): Standing {
  return { status: statusOf(character), reserveMax: gaugeOf(table, campaign, character)?.max ?? 0 }
}

function lastStanding(table: Table, who: Id): Standing {
  const was = table.before.characters[who]
  return table.standings.get(who) ?? (was ? standingOf(table, table.before, was) : NEWCOMER)
}

/** Takes a character as they now are, with no consequence: they have been put back whole from a file. */
export function acceptAsIs(table: Table, character: Character): void {
  table.standings.set(character.id, standingOf(table, table.campaign, character))
}

/** Sets a reserve by design, for the maximum that it now has. That forfeits whatever an edit had cut off. */
export function setReserve(table: Table, character: Character, current: number): void {
  table.systems[character.magic.system].gauge?.set(character, current)
  delete character.reserveCutOff
  const { reserveMax } = standingOf(table, table.campaign, character)
  table.standings.set(character.id, { ...lastStanding(table, character.id), reserveMax })
}

/** Tells of it straight after the last thing that happened to them, which is its cause. */
function changeStatus(table: Table, character: Character, status: Standing['status']): void {
  const { events, campaign } = table
  const cause = events.findLastIndex(
    (event) =>
      event.at === campaign.clock && 'who' in event && event.who.id === character.id && event.type !== 'turn',
  )
  const later = cause < 0 ? [] : events.splice(cause + 1)
  tell(table, { type: 'status', who: person(character), status, dying: isDying(character) })
  if (status === 'dead') stopTask(table, character, 'death')
  if (status === 'unconscious') breakTask(table, character, 'collapse')
  events.push(...later)
}

/** `now` and `seen` are plain copies, which are far quicker to read than the draft. */
function reconcileOne(table: Table, now: Campaign, seen: Character): void {
  const character = table.campaign.characters[seen.id]
  if (!character) return
  const last = lastStanding(table, seen.id)
  const status = statusOf(seen)
  const gauge = gaugeOf(table, now, seen)
  table.standings.set(seen.id, { status, reserveMax: gauge?.max ?? 0 })

  if (gauge && (gauge.max !== last.reserveMax || gauge.current > gauge.max)) {
    const fitted = refit(
      character,
      'reserveCutOff',
      { current: gauge.current, max: last.reserveMax },
      gauge.max,
    )
    table.systems[seen.magic.system].gauge?.set(character, fitted)
  }
  if (seen.stable && !isBelowZero(seen)) character.stable = false
  if (status !== last.status) changeStatus(table, character, status)
}

/** Runs after every command and every due moment. A rule calls it for someone whose figures it is about to tell. */
export function reconcile(table: Table, only?: Character): void {
  if (only) {
    reconcileOne(table, table.campaign, plain(only))
    return
  }
  const { before, campaign } = table
  const now = { ...before, rules: plain(campaign.rules), characters: plain(campaign.characters) }
  const isTouched = (one: Character): boolean =>
    now.rules !== before.rules || one !== before.characters[one.id]
  for (const character of inOrder(now.characters, plain(campaign.roster)).filter(isTouched))
    reconcileOne(table, now, character)
}
