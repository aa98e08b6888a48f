import type { Campaign } from '../../engine/campaign'
import type { Difference } from '../../engine/correction-events'
import { ruleWords } from '../../engine/rules/events'
import { ruleChangesBetween } from '../../engine/rules/settings'
import type { Creature } from '../../world/creatures/model'
import { allCreatures, creatureOf } from '../../world/creatures/people'
import { creatureFigures, tableFigures, type Figures } from './figures'
import { isSame } from './remarks'

const TABLE = 'The table'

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
