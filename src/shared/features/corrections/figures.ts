/** The campaign in words, figure by figure, so that two can be compared. */

import { makeDuration } from '../../base/duration'
import type { Id } from '../../base/fields'
import { exactTime } from '../../base/time-of-day'
import { figure } from '../../base/words'
import type { Campaign, Character } from '../../engine/campaign'
import { COLUMNS } from '../../engine/sheets/columns'
import { SYSTEMS } from '../../engine/systems'
import { dayIndex, nameOfDay, stamp } from '../../world/clock/dates'
import { conditionWords, hitPointsOf, nonlethalOf } from '../../world/creatures/body'
import { isCharacter, type Creature, type Foe } from '../../world/creatures/model'
import { creatureOf, peopleOf } from '../../world/creatures/people'
import { influenceWords, secondsLeft, type Effect } from '../../world/effects/model'
import { isRunning } from '../../world/initiative/model'
import { lineUp } from '../../world/initiative/order'
import { itemsOf, kindOf } from '../../world/items/items'
import { readSheet } from '../../world/sheets/read-sheet'

/** Each figure in words, by its name. One that is empty or missing is shown as "none". */
export type Figures = Record<string, string | undefined>

const listed = (words: readonly string[]): string => words.join(', ')

function effectWords(effect: Effect, clock: number): string {
  const left = secondsLeft(effect, clock)
  const parts = [
    influenceWords(effect),
    left < Infinity && `${makeDuration(left)} left`,
    effect.paused !== null && 'paused',
    effect.hidden && 'hidden',
  ].filter(Boolean)
  return parts.length > 0 ? `${effect.name} (${parts.join(', ')})` : effect.name
}

const effectsWhere = ({ effects, clock }: Campaign, holds: (on: Id[]) => boolean): string =>
  listed(
    Object.values(effects)
      .filter(({ on }) => holds(on))
      .map((effect) => effectWords(effect, clock))
      .sort(),
  )

const itemWords = (campaign: Campaign, holder: Id | null): string =>
  listed(
    itemsOf(campaign, holder)
      .map((item) => kindOf(SYSTEMS, item).words(item))
      .sort(),
  )

/** Columns of the sheet that another figure covers. */
const TOLD_OTHERWISE: string[] = ['hp', 'maxHp', 'nonlethal', 'effects', 'worn']

function sheetFigures(campaign: Campaign, character: Character): Figures {
  const sheet = readSheet(campaign, SYSTEMS, character)
  const { id, task, queue = [], slept } = character
  const columns = COLUMNS.filter(({ field }) => !TOLD_OTHERWISE.includes(field))
  return {
    ...Object.fromEntries(columns.map(({ header, make }) => [header, make(sheet)])),
    Items: itemWords(campaign, id),
    'Sleep towards healing': slept ? makeDuration(slept) : undefined,
    Task: task ? `${task.label} (${makeDuration(task.seconds - task.done)} left)` : undefined,
    'Queued tasks': listed(queue.map(({ label }) => label)),
  }
}

function attackFigures(campaign: Campaign, { target, rolled }: Foe): Figures {
  const swings = rolled?.swings.map(({ name, roll, result }) =>
    [name, roll && roll.die + roll.bonus, `(${result ?? 'may hit'})`].filter(Boolean).join(' '),
  )
  return {
    Target: target && creatureOf(campaign, target)?.name,
    'Latest attack': swings && listed([...swings, ...(rolled?.dealt ? ['dealt'] : [])]),
  }
}

export function creatureFigures(campaign: Campaign, creature: Creature): Figures {
  const hp = hitPointsOf(creature)
  const count = campaign.fight.places[creature.id]?.count ?? null
  return {
    Name: creature.name,
    'Hit points': hp ? `${figure(hp.current)} of ${hp.max.value}` : undefined,
    'Damage taken': hp ? undefined : String(creature.wounds),
    'Nonlethal damage': String(nonlethalOf(creature)),
    ...(isCharacter(creature) ? sheetFigures(campaign, creature) : attackFigures(campaign, creature)),
    Conditions: listed(conditionWords(creature)),
    Effects: effectsWhere(campaign, (on) => on.includes(creature.id)),
    'Initiative count': count === null ? undefined : figure(count),
  }
}

export function tableFigures(campaign: Campaign): Figures {
  const { calendar, clock, fight, plan } = campaign
  const names = (ids: Id[]): string => listed(peopleOf(campaign, ids).map(({ name }) => name))
  return {
    Time: `${nameOfDay(calendar, dayIndex(clock)).full}, ${exactTime(clock)}`,
    Turn: isRunning(fight) ? `${names([fight.active ?? '']) || 'Nobody'}, round ${fight.round}` : undefined,
    Order: names(lineUp(fight)),
    'Rest or pass': plan ? `a ${plan.kind} of ${makeDuration(plan.seconds)}` : undefined,
    Effects: effectsWhere(campaign, (on) => on.length === 0),
    Alarms: listed(
      Object.values(campaign.alarms)
        .map(({ name, at }) => `${name} (${stamp(calendar, at)})`)
        .sort(),
    ),
    Stash: itemWords(campaign, null),
    Title: campaign.title,
  }
}
