import { dawnBefore, nextDawn } from '../../base/time-of-day'
import { allOf } from '../../base/words'
import type { Campaign, Character } from '../../engine/campaign'
import type { Due } from '../../kernel/due'
import { person } from '../../kernel/event'
import { tell, type Table } from '../../kernel/table'
import { levelOf, statusOf } from '../creatures/body'
import { everyone } from '../creatures/roster'
import { hpLeft, tally } from './harm'
import { hasDayInBed, isRestedAt, restedLateAt, sleeperOf, type Sleeper } from './sleep'

export interface Mending {
  con: number
  hp: number
}

/** What a dawn is worth to someone who has rested enough. */
function mendingFor(dawn: number, character: Character): Mending {
  const times = (hasDayInBed(character, dawn) ? 2 : 1) * (character.bedRest?.care ? 2 : 1)
  return {
    con: Math.min(character.conDamage, times),
    hp: Math.min(character.wounds, times * levelOf(character)),
  }
}

export const mendingWords = ({ con, hp }: Mending): string =>
  allOf([...(con ? [`${con} Con`] : []), ...(hp ? [`${hp} hp`] : [])])

function mendingDue(at: number, character: Character, mending: Mending): Due {
  const happen = (table: Table): void => {
    character.conDamage -= mending.con
    character.wounds -= mending.hp
    character.stable = true
    tell(table, {
      type: 'mended',
      who: person(character),
      ...mending,
      left: hpLeft(character),
      ...tally(character),
    })
  }
  const label = `${character.name} heals ${mendingWords(mending)}`
  return { at, phase: 'healing', who: character.id, label, happen }
}

function dawnDue(sleeper: Sleeper): Due[] {
  const { character, clock, routine } = sleeper
  const at = nextDawn(clock)
  const { con, hp } = mendingFor(at, character)
  const mending = { con, hp: isRestedAt(sleeper, at) ? hp : 0 }
  if (mending.con > 0 || mending.hp > 0) return [mendingDue(at, character, mending)]
  // This dawn does nothing. A later one can only if there is sleep or bed rest to come.
  const hope =
    character.bedRest !== null || routine.spans.some((span) => span.activity === 'sleep' && span.seconds > 0)
  return hope ? [{ at, phase: 'healing', who: character.id, happen: () => undefined }] : []
}

/** A dawn's hit points wait for someone who is still asleep. Its Con does not. */
function lateDue(sleeper: Sleeper): Due[] {
  const { character } = sleeper
  const at = character.wounds > 0 ? restedLateAt(sleeper) : null
  return at === null ? [] : [mendingDue(at, character, { ...mendingFor(dawnBefore(at), character), con: 0 })]
}

function mendingDues(campaign: Campaign, character: Character): Due[] {
  if ((character.conDamage === 0 && character.wounds === 0) || statusOf(character) === 'dead') return []
  const sleeper = sleeperOf(campaign, character)
  return [...dawnDue(sleeper), ...lateDue(sleeper)]
}

function wakingDue(character: Character): Due[] {
  if (character.outUntil === null) return []
  const happen = (): void => {
    character.outUntil = null
  }
  const label = statusOf(character) === 'dead' ? undefined : `${character.name} comes round`
  return [{ at: character.outUntil, phase: 'waking', who: character.id, label, happen }]
}

export const healthDues = (campaign: Campaign): Due[] =>
  everyone(campaign).flatMap((character) => [...mendingDues(campaign, character), ...wakingDue(character)])
