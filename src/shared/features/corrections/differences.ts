import { makeDuration } from '../../base/duration'
import type { Id } from '../../base/fields'
import { exactTime } from '../../base/time-of-day'
import { figure } from '../../base/words'
import type { Campaign, Character } from '../../engine/campaign'
import type { Difference } from '../../engine/correction-events'
import { ruleWords } from '../../engine/rules/events'
import { ruleChangesBetween } from '../../engine/rules/settings'
import { COLUMNS } from '../../engine/sheets/columns'
import { SYSTEMS } from '../../engine/systems'
import { dayIndex, nameOfDay, stamp } from '../../world/clock/dates'
import { conditionWords, hitPointsOf, nonlethalOf } from '../../world/creatures/body'
import { isCharacter, type Creature, type Foe } from '../../world/creatures/model'
import { allCreatures, creatureOf, peopleOf } from '../../world/creatures/people'
import { influenceWords, secondsLeft, type Effect } from '../../world/effects/model'
import { isRunning } from '../../world/initiative/model'
import { lineUp } from '../../world/initiative/order'
import { itemsOf, kindOf } from '../../world/items/items'
import { readSheet } from '../../world/sheets/read-sheet'
import { isSame } from './remarks'

/** Each figure in words, by its name. One that is empty or missing is shown as "none". */
type Figures = Record<string, string | undefined>

const TABLE = 'The table'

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

/** Columns of the sheet that another figure covers. */
const TOLD_OTHERWISE: string[] = ['hp', 'maxHp', 'nonlethal', 'effects', 'worn']

function attackFigures(campaign: Campaign, { target, rolled }: Foe): Figures {
  const swings = rolled?.swings.map(({ name, roll, result }) =>
    [name, roll && roll.die + roll.bonus, `(${result ?? 'may hit'})`].filter(Boolean).join(' '),
  )
  return {
    Target: target && creatureOf(campaign, target)?.name,
    'Latest attack': swings && listed([...swings, ...(rolled?.dealt ? ['dealt'] : [])]),
  }
}

function creatureFigures(campaign: Campaign, creature: Creature): Figures {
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

function tableFigures(campaign: Campaign): Figures {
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

function compare(of: string, was: Figures, is: Figures): Difference[] {
  const words = (text = ''): string => text || 'none'
  return Object.keys({ ...was, ...is })
    .map((what) => ({ of, what, before: words(was[what]), after: words(is[what]) }))
    .filter(({ before, after }) => before !== after)
}

function ruleDifferences(was: Campaign, is: Campaign): Difference[] {
  return ruleChangesBetween(was.rules, is.rules).map((change) => {
    const [what, after] = ruleWords(change)
    const [, before] = ruleWords({ ...change, from: change.to, to: change.from })
    return { of: TABLE, what, before, after }
  })
}

const unworded = (of: string, what: string): Difference => ({
  of,
  what,
  before: 'as it was',
  after: 'changed',
})

function creatureDifferences(before: Campaign, after: Campaign, { id, name }: Creature): Difference[] {
  const [was, is] = [creatureOf(before, id), creatureOf(after, id)]
  if (!was || !is)
    return [
      { of: name, what: 'Presence', before: was ? 'there' : 'not there', after: is ? 'there' : 'not there' },
    ]
  const found = compare(name, creatureFigures(before, was), creatureFigures(after, is))
  return found.length > 0 || isSame(was, is) ? found : [unworded(name, 'Finer detail')]
}

/** A part that no figure shows is named whenever it differs; the others, only if no figure does. */
const PARTS: Record<
  Exclude<keyof Campaign, 'nextId' | 'characters' | 'foes'>,
  [what: string, shown: boolean]
> = {
  title: ['Title', true],
  clock: ['Time', true],
  fight: ['The fight', true],
  items: ['Items', true],
  effects: ['Effects', true],
  alarms: ['Alarms', true],
  plan: ['Rest or pass', true],
  rules: ['House rules', true],
  roster: ['The order of the board', true],
  wandering: ['Wandering checks', true],
  laidAside: ['The interrupted pass', true],
  system: ['Magic system', false],
  spells: ['The spell catalogue', false],
  monsters: ['The bestiary', false],
  encounters: ['Prepared encounters', false],
  calendar: ['The calendar', false],
  dayNotes: ['Notes on days', false],
}

/** Each figure that differs between two campaigns. With none, they are the same but for the next free id. */
export function differences(before: Campaign, after: Campaign): Difference[] {
  const creatures = new Map([...allCreatures(before), ...allCreatures(after)].map((one) => [one.id, one]))
  const figures = [
    ...compare(TABLE, tableFigures(before), tableFigures(after)),
    ...ruleDifferences(before, after),
    ...[...creatures.values()].flatMap((creature) => creatureDifferences(before, after, creature)),
  ]
  const parts = (Object.keys(PARTS) as (keyof typeof PARTS)[]).flatMap((part) => {
    const [what, shown] = PARTS[part]
    return (shown && figures.length > 0) || isSame(before[part], after[part]) ? [] : [unworded(TABLE, what)]
  })
  return [...figures, ...parts]
}
