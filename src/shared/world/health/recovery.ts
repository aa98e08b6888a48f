import { valuesWhere } from '../../base/plain'
import { dawnBefore, nextDawn } from '../../base/time-of-day'
import { allOf } from '../../base/words'
import type { Campaign, Character } from '../../engine/campaign'
import type { Due } from '../../kernel/due'
import { person } from '../../kernel/event'
import { tell, type Table } from '../../kernel/table'
import { ABILITIES, pointsWords, type ByAbility } from '../creatures/abilities'
import { hitDiceOf, hpLeft, levelOf, statusOf } from '../creatures/body'
import type { Creature } from '../creatures/model'
import { everyone } from '../creatures/roster'
import { closeWounds, setNonlethal, tally } from './harm'
import { hasDayInBed, isRestedAt, restedLateAt, sleeperOf, type Sleeper } from './sleep'
import { setLost } from './weakening'

export interface Mending {
  /** Of channeling damage. */
  con: number
  hp: number
  abilities?: ByAbility
}

/** What a dawn is worth to someone who has rested enough. */
function mendingFor(dawn: number, character: Character): Mending {
  const times = (hasDayInBed(character, dawn) ? 2 : 1) * (character.bedRest?.care ? 2 : 1)
  const con = Math.min(character.conDamage, times)
  // Ruling: time heals channeling damage first.
  const healed = ABILITIES.map(
    (one) =>
      [one, Math.min(character.abilityDamage?.[one] ?? 0, one === 'con' ? times - con : times)] as const,
  )
  const abilities = healed.filter(([, points]) => points > 0)
  return {
    con,
    ...(abilities.length > 0 && { abilities: Object.fromEntries(abilities) }),
    hp: Math.min(character.wounds, times * levelOf(character)),
  }
}

export const mendingWords = ({ con, hp, abilities }: Mending): string =>
  allOf([...pointsWords({ ...abilities, con: con + (abilities?.con ?? 0) }), ...(hp ? [`${hp} hp`] : [])])

function mendingDue(at: number, character: Character, mending: Mending): Due {
  const happen = (table: Table): void => {
    character.conDamage -= mending.con
    for (const one of ABILITIES)
      setLost(
        character,
        'abilityDamage',
        one,
        (character.abilityDamage?.[one] ?? 0) - (mending.abilities?.[one] ?? 0),
      )
    closeWounds(character, mending.hp)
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
  const whole = mendingFor(at, character)
  const mending = isRestedAt(sleeper, at) ? whole : { ...whole, hp: 0 }
  if (mending.con > 0 || mending.hp > 0 || mending.abilities) return [mendingDue(at, character, mending)]
  // This dawn does nothing. A later one can only if there is sleep or bed rest to come.
  const hope =
    character.bedRest !== null || routine.spans.some((span) => span.activity === 'sleep' && span.seconds > 0)
  return hope && whole.hp > 0 ? [{ at, phase: 'healing', who: character.id, happen: () => undefined }] : []
}

/** A dawn's hit points wait for someone who is still asleep. Its Con does not. */
function lateDue(sleeper: Sleeper): Due[] {
  const { character } = sleeper
  const at = character.wounds > 0 ? restedLateAt(sleeper) : null
  return at === null
    ? []
    : [mendingDue(at, character, { con: 0, hp: mendingFor(dawnBefore(at), character).hp })]
}

function mendingDues(campaign: Campaign, character: Character): Due[] {
  if (
    (character.conDamage === 0 && character.wounds === 0 && !character.abilityDamage) ||
    statusOf(character) === 'dead'
  )
    return []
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

/** Nonlethal damage heals 1 a level an hour. */
function bruiseDue(creature: Creature): Due[] {
  const { nonlethal } = creature
  if (!nonlethal || statusOf(creature) === 'dead') return []
  const amount = Math.min(nonlethal.points, hitDiceOf(creature) ?? 1)
  const left = nonlethal.points - amount
  const happen = (table: Table): void => {
    delete creature.nonlethal
    setNonlethal(table.campaign, creature, left)
    tell(table, { type: 'bruisesFade', who: person(creature), amount, left })
  }
  const label = `${creature.name} heals ${amount} nonlethal`
  return [{ at: nonlethal.healsAt, phase: 'healing', who: creature.id, label, happen }]
}

function levelSaveDue(creature: Creature): Due[] {
  const { negativeLevels } = creature
  const at = Math.min(...(negativeLevels ?? []).map((due) => due ?? Infinity))
  if (!negativeLevels || at === Infinity || statusOf(creature) === 'dead') return []
  const happen = (table: Table): void => {
    creature.negativeLevels = negativeLevels.map((due) => (due === at ? null : due))
    tell(table, {
      type: 'levelSaveDue',
      who: person(creature),
      levels: negativeLevels.filter((due) => due === at).length,
    })
  }
  return [
    {
      at,
      phase: 'healing',
      who: creature.id,
      label: `${creature.name}’s save against a negative level`,
      happen,
    },
  ]
}

const isAiling = ({ nonlethal, negativeLevels }: Creature): boolean => Boolean(nonlethal ?? negativeLevels)

export const healthDues = (campaign: Campaign): Due[] => [
  ...everyone(campaign).flatMap((character) => [
    ...mendingDues(campaign, character),
    ...wakingDue(character),
  ]),
  ...[...everyone(campaign), ...valuesWhere(campaign.foes, isAiling)].flatMap((creature) => [
    ...bruiseDue(creature),
    ...levelSaveDue(creature),
  ]),
]
