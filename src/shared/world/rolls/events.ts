import { explain, total, type Explained } from '../../base/explained'
import { makeDuration } from '../../base/duration'
import { capitalised, cutShort, details, figure, term } from '../../base/words'
import type { EventRules, Person, Sentence } from '../../kernel/event'
import type { Save } from '../creatures/modifiers'

export interface Roll {
  /** As they were typed. */
  dice: string
  faces: number[]
  plus: number
  value: number
}

/** What is not known is null: the die behind a called total, a blank on the sheet, and what follows from them. */
interface SaveRolled {
  type: 'saveRolled'
  who: Person
  save: Save
  die: number | null
  bonus: Explained | null
  total: number | null
  dc: number | null
  held: boolean | null
}

export type RollEvent =
  (Roll & { type: 'rolled' }) | (Roll & { type: 'rolledFor'; seconds?: number }) | SaveRolled

const MOST_FACES = 40

function facesWords({ faces, plus }: Roll): string | undefined {
  if (faces.length === 0) return undefined
  const shown = `[${cutShort(faces.map(figure), MOST_FACES).join(', ')}]`
  return plus === 0 ? shown : `${shown} ${term(plus)}`
}

function saveText({ who, save, die, total: result, dc, held }: SaveRolled): string {
  const name = capitalised(save)
  if (held !== null)
    return `${who.name} ${held ? 'makes' : 'fails'} a ${name} save${dc === null ? '' : ` against DC ${dc}`}.`
  return result === null
    ? `${who.name}’s ${name} is not known: add it to the ${die ?? 0} on the die.`
    : `${who.name}’s ${name} save is ${figure(result)}.`
}

function saveWords(event: SaveRolled): Sentence {
  const { who, save, die, bonus, total: result, dc, held } = event
  return {
    text: saveText(event),
    detail: details(
      die === null && `a called total of ${figure(result ?? 0)}`,
      die !== null && bonus && `${die} ${term(bonus.value)} = ${figure(die + bonus.value)}`,
      (die === 1 || die === 20) && `a natural ${die} always ${die === 1 ? 'fails' : 'saves'}`,
      bonus && `${capitalised(save)} ${explain(bonus)}`,
      held === null && dc !== null && `DC ${dc}`,
    ),
    act: `${who.name}’s save`,
  }
}

export const rollEvents: EventRules<RollEvent> = {
  rolled: {
    kind: 'notes',
    words: (roll) => ({
      text: `${roll.dice} rolled ${figure(roll.value)}.`,
      detail: facesWords(roll),
      act: `rolling ${roll.dice}`,
    }),
  },
  rolledFor: {
    kind: null,
    words: (roll) => ({
      text: `${roll.dice} rolled ${roll.seconds === undefined ? roll.value : makeDuration(roll.seconds)}.`,
      detail: details(facesWords(roll), total(roll.faces) + roll.plus < roll.value && 'never below 1'),
      tone: 'quiet',
      sumsUp: true,
    }),
  },
  saveRolled: {
    kind: 'harm',
    words: saveWords,
    upshot: ({ who, held }) =>
      held === null ? [] : [{ of: who.name, is: held ? 'saves' : 'does not save' }],
  },
}
