import { everyone, type Campaign, type Character } from '../campaign/model'
import { tell, type Table } from '../campaign/table'
import { person } from '../log/person'
import { routineOf } from '../time/activity'
import { dawnBefore, nextDawn } from '../time/clock'
import type { Due } from '../time/due'
import { accrued, type Routine } from '../time/routine'
import { DAY, HOUR } from '../time/units'
import { allOf } from '../words'
import { levelOf, statusOf } from './body'
import { changeBody, hpLeft } from './harm'

const SLEEP_TO_HEAL = 4 * HOUR

/** The sleep that will have been had since dawn when the clock reads `to`. */
function sleptBy(clock: number, character: Character, routine: Routine, to: number): number {
  const dawn = dawnBefore(to)
  const earlier = dawn < clock ? character.slept : 0
  return Math.min(SLEEP_TO_HEAL, earlier + accrued(routine, { sleep: 1 }, Math.max(dawn, clock), to))
}

export function elapseSleep(campaign: Campaign, seconds: number): void {
  for (const character of everyone(campaign)) {
    const routine = routineOf(campaign, character)
    character.slept = sleptBy(campaign.clock, character, routine, campaign.clock + seconds)
  }
}

export interface Mending {
  con: number
  hp: number
}

function mendingAt(dawn: number, character: Character, slept: number): Mending {
  const { bedRest } = character
  const dayInBed = bedRest !== null && dawn - bedRest.since >= DAY
  const times = (dayInBed ? 2 : 1) * (bedRest?.care ? 2 : 1)
  const rested = dayInBed || slept >= SLEEP_TO_HEAL
  return {
    con: Math.min(character.conDamage, times),
    hp: rested ? Math.min(character.wounds, times * levelOf(character)) : 0,
  }
}

export const mendingWords = ({ con, hp }: Mending): string =>
  allOf([...(con ? [`${con} Con`] : []), ...(hp ? [`${hp} hp`] : [])])

function dawnDue(campaign: Campaign, character: Character): Due[] {
  if ((character.conDamage === 0 && character.wounds === 0) || statusOf(character) === 'dead') return []
  const at = nextDawn(campaign.clock)
  const routine = routineOf(campaign, character)
  const mending = mendingAt(at, character, sleptBy(campaign.clock, character, routine, at))
  const due = { at, phase: 'healing', who: character.id } as const
  if (mending.con === 0 && mending.hp === 0) {
    // This dawn does nothing. A later one can only if there is sleep or bed rest to come.
    const hope =
      character.bedRest !== null ||
      routine.spans.some((span) => span.activity === 'sleep' && span.seconds > 0)
    return hope ? [{ ...due, happen: () => undefined }] : []
  }
  const happen = (table: Table): void => {
    changeBody(table, character, () => {
      character.conDamage -= mending.con
      character.wounds -= mending.hp
      character.stable = true
      tell(table, { type: 'mended', who: person(character), ...mending, left: hpLeft(character) })
    })
  }
  return [{ ...due, label: `${character.name} heals ${mendingWords(mending)}`, happen }]
}

function wakingDue(character: Character): Due[] {
  if (character.outUntil === null) return []
  const happen = (table: Table): void => {
    changeBody(table, character, () => (character.outUntil = null))
  }
  const label = statusOf(character) === 'dead' ? undefined : `${character.name} comes round`
  return [{ at: character.outUntil, phase: 'waking', who: character.id, label, happen }]
}

export const healthDues = (campaign: Campaign): Due[] =>
  everyone(campaign).flatMap((character) => [...dawnDue(campaign, character), ...wakingDue(character)])
