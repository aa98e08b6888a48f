import type { Id } from '../../base/fields'
import { findNamed, hasName } from '../../base/names'
import { exactTime, partOfDay } from '../../base/time-of-day'
import { capitalised, figure } from '../../base/words'
import type { Campaign, Character } from '../../engine/campaign'
import { systemOf } from '../../engine/systems'
import { dayIndex, nameOfDay } from '../../world/clock/dates'
import { conditionsOf, conditionWords, hitPointsOf, statusOf } from '../../world/creatures/body'
import { CONDITIONS } from '../../world/creatures/conditions'
import { sideOf, type Creature } from '../../world/creatures/model'
import { creaturesOf } from '../../world/creatures/people'
import { wholeParty } from '../../world/creatures/roster'
import { effectsOn } from '../../world/effects/effects'
import { withTimeLeft, type Effect } from '../../world/effects/model'
import { harmWords } from '../../world/health/weakening'
import { isRunning } from '../../world/initiative/model'
import { lineUp } from '../../world/initiative/order'
import { isSeen } from '../../world/initiative/sight'
import { asPlayersKnowIt } from './in-sight'

export interface Bar {
  name: string
  /** From 0 to 1. When rough, it moves in quarters. */
  share: number
  words: string
}

/**
 * All that the players' screen is ever sent. It is built up from what may be seen, never cut down from
 * the campaign, and holds no ids or initiative counts, whose gaps would tell of the hidden.
 */
export interface PlayersView {
  time: string
  date: string
  fight: {
    round: number
    order: { name: string; acting: boolean; down: boolean; effects: string[] }[]
  } | null
  party: { name: string; away?: true; status: string; bars: Bar[]; effects: string[] }[]
}

const RESERVE_WORDS = ['spent', 'low', 'about half', 'high', 'full']
const HEALTH_WORDS = ['down', 'near collapse', 'badly hurt', 'hurt', 'unhurt']

/** Only an empty bar and a full one are told exactly. All else is one of the three marks between. */
function roughQuarters(share: number): number {
  if (share === 0) return 0
  return share >= 1 ? 4 : Math.ceil(share * 3)
}

function bar({ shown }: Character, name: string, current: number, max: number, rough: string[]): Bar[] {
  const share = Math.max(0, current / Math.max(1, max))
  if (shown === 'exact') return [{ name, share, words: `${figure(current)} / ${max}` }]
  const quarters = roughQuarters(share)
  return shown === 'rough' ? [{ name, share: quarters / 4, words: rough[quarters] ?? '' }] : []
}

/** Conditions first. An effect that is nothing but its condition is told once. */
export function shownOn(campaign: Campaign, creature: Creature, timed: boolean): string[] {
  const effects = effectsOn(campaign, creature.id).filter(({ hidden }) => !hidden)
  const held = conditionsOf(creature).map(capitalised)
  const isCondition = ({ name, conditions = [] }: Effect): boolean => hasName(conditions, name)
  const named = effects.filter((effect) => !isCondition(effect) || hasName(held, effect.name))
  const words = named.map((effect) => (timed ? withTimeLeft(effect, campaign.clock) : effect.name))
  return [...new Set([...held.filter((one) => !findNamed(named, one)), ...words])]
}

function barsOf(campaign: Campaign, member: Character): Bar[] {
  const bars: Bar[] = []
  const reserve = systemOf(member).reserve(campaign, member)
  if (reserve) bars.push(...bar(member, reserve.name, reserve.current, reserve.max, RESERVE_WORDS))
  const hp = hitPointsOf(member)
  if (hp) {
    // A rough bar is of the sheet's maximum, so that Con damage shows as harm.
    const max = member.shown === 'exact' ? hp.max.value : (member.maxHp ?? 1)
    bars.push(...bar(member, 'hit points', hp.current, max, HEALTH_WORDS))
  }
  return bars
}

/** The conditions proper are told with the effects. */
function statusWords(member: Character): string {
  const status = statusOf(member)
  if (status !== 'ok') return status
  return conditionWords(member)
    .filter((one) => !hasName(CONDITIONS, one))
    .join(', ')
}

function memberView(campaign: Campaign, member: Character): PlayersView['party'][number] {
  const who: Pick<Character, 'name' | 'away'> = { name: member.name, ...(member.away && { away: true }) }
  if (member.shown === 'none') return { ...who, status: '', bars: [], effects: [] }
  const isExact = member.shown === 'exact'
  return {
    ...who,
    status: statusWords(member),
    bars: barsOf(campaign, member),
    effects: [...shownOn(campaign, member, isExact), ...(isExact ? harmWords(member) : [])],
  }
}

/** In their order. Nobody is seen until the fight begins, and `self` is seen even while hidden. */
export function fightersInSight(campaign: Campaign, self?: Id): Creature[] {
  const { fight } = campaign
  const line = isRunning(fight) ? lineUp(fight) : []
  return creaturesOf(
    campaign,
    line.filter((who) => who === self || isSeen(fight, who)),
  )
}

function fightView(campaign: Campaign): PlayersView['fight'] {
  const { fight } = campaign
  if (!isRunning(fight)) return null
  return {
    round: fight.round,
    order: fightersInSight(campaign).map((one) => ({
      name: one.name,
      acting: one.id === fight.active,
      down: statusOf(one) !== 'ok',
      effects: sideOf(one) === 'party' ? [] : shownOn(campaign, one, false),
    })),
  }
}

/** The party, less anyone whom the GM has hidden in a fight. */
export const partyInSight = (campaign: Campaign): Character[] =>
  wholeParty(campaign).filter(({ id }) => !campaign.fight.combatants[id]?.hidden)

export function playersView(whole: Campaign): PlayersView {
  const campaign = asPlayersKnowIt(whole)
  const { full, weekday } = nameOfDay(campaign.calendar, dayIndex(campaign.clock))
  return {
    time: exactTime(campaign.clock),
    date: `${[weekday, full].filter(Boolean).join(' ')}, ${partOfDay(campaign.clock)}`,
    fight: fightView(campaign),
    party: partyInSight(campaign).map((member) => memberView(campaign, member)),
  }
}
