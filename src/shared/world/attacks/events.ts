import { capitalised, details, figure, someOf, term } from '../../base/words'
import type { EventRules, Person } from '../../kernel/event'
import type { Swing } from '../creatures/swings'
import { blowsOf, isHit, weaponRolls } from './judging'

export type AttackEvent =
  | { type: 'attacked'; who: Person; on: Person[]; swings: Swing[]; amended?: true }
  | { type: 'aimed' | 'attackDealt' | 'breathed'; who: Person; on: Person[] }

const VERBS = { miss: 'misses', hit: 'hits', critical: 'crits' }

/** "22 hits for 9 + 3 fire plus poison" */
export function swingWords(swing: Swing): string {
  const { roll, result, riders, name } = swing
  if (swing.rend && !isHit(swing)) return result ? 'no rend' : 'may rend'
  const damage = blowsOf(swing).map(({ amount, kind }) => (kind ? `${amount} ${kind}` : amount))
  const does =
    result === 'miss'
      ? []
      : [damage.length > 0 && `for ${damage.join(' + ')}`, ...riders.map((one) => `plus ${one}`)]
  const verb = result ? VERBS[result] : 'may hit'
  return [roll ? figure(roll.die + roll.bonus) : name, verb, ...does].filter(Boolean).join(' ')
}

/** The dice behind it. */
export function swingDice(swing: Swing): string {
  const { name, roll, ac, touch, called, extras, result } = swing
  const against = ac === undefined ? 'an AC that is not known' : `${touch ? 'touch ' : ''}AC ${figure(ac)}`
  const rolls = result === 'miss' ? [] : [...(called === undefined ? weaponRolls(swing) : []), ...extras]
  const whyNoRoll = swing.rend ? 'follows two claws that hit' : 'needs no roll'
  const parts = [
    roll ? `${roll.die} ${term(roll.bonus)} against ${against}` : whyNoRoll,
    (roll?.die === 1 || roll?.die === 20) && `a natural ${roll.die}`,
    roll && roll.die >= roll.threat && result !== 'miss' && `${roll.confirm} ${term(roll.bonus)} to confirm`,
    isHit(swing) && called !== undefined && `${called} damage as called`,
    ...rolls.map(({ dice, faces }) => (faces.length > 0 ? `${dice} [${faces.join(', ')}]` : dice)),
  ]
  return `${capitalised(name)}: ${parts.filter(Boolean).join(', ')}`
}

const whom = ([target]: Person[]): string => (target ? ` ${target.name}` : '')

export const attackEvents: EventRules<AttackEvent> = {
  attacked: {
    kind: 'fights',
    upshot: ({ who, swings }) =>
      swings.flatMap(({ result }, index) =>
        result
          ? [{ of: `${who.name}’s attack${swings.length > 1 ? ` ${index + 1}` : ''}`, is: VERBS[result] }]
          : [],
      ),
    words: ({ who, on, swings, amended }) => ({
      text: `${who.name}${amended ? '’s attack is changed' : ` attacks${whom(on)}`}: ${swings.map(swingWords).join('; ')}.`,
      detail: details(...swings.map(swingDice)),
      act: `${amended ? 'the change to ' : ''}${who.name}’s attack`,
    }),
  },
  aimed: {
    kind: 'fights',
    words: ({ who, on }) => ({ text: `${who.name} turns on${whom(on)}.`, act: `${who.name}’s target` }),
  },
  breathed: {
    kind: 'harm',
    words: ({ who, on }) => ({ text: `${who.name} breathes on ${someOf(on)}.`, act: `${who.name}’s breath` }),
  },
  attackDealt: {
    kind: 'harm',
    words: ({ who, on }) => ({
      text: `${who.name} strikes${whom(on)}.`,
      act: `${who.name}’s damage to${whom(on)}`,
    }),
  },
}
