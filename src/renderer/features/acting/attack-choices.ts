import { explain, type Explained } from '@shared/base/explained'
import { capitalised } from '@shared/base/words'
import type { AttackRoutine } from '@shared/world/creatures/attack-lines'
import {
  strikeChanges,
  damageWords,
  routinesOf,
  strikeInForce,
  strikeTitle,
  strikeWords,
} from '@shared/world/creatures/attacks'
import type { Foe } from '@shared/world/creatures/model'

export interface AttackChoice {
  label: string
  why: string[]
  full: boolean
  way: number
  /** False for one that is only words. */
  rolls: boolean
}

const changeWords = (what: string, change: Explained): string[] =>
  change.value === 0
    ? []
    : [
        `Counted in its ${what}: ${explain({ ...change, parts: change.parts.filter(([amount]) => amount !== 0) })}`,
      ]

function choiceOf(foe: Foe, { strikes, unread }: AttackRoutine, full: boolean, way: number): AttackChoice {
  const inForce = strikes.map((strike) => strikeInForce(foe, strike))
  const titles = [...inForce.map(strikeTitle), ...unread].join(', ')
  const weapon = inForce[0]?.hits[0]?.weapon
  const changes = strikes.flatMap((strike) => {
    const { attack, damage } = strikeChanges(foe, strike)
    return [...changeWords('attack', attack), ...changeWords('damage', damage)]
  })
  return {
    label: full ? `Full: ${titles}` : `${capitalised(titles)}${weapon ? ` · ${damageWords(weapon)}` : ''}`,
    why: [
      ...inForce.map(strikeWords),
      ...unread.map((text) => `Yours to roll: ${text}`),
      ...new Set(changes),
    ],
    full,
    way,
    rolls: strikes.length > 0,
  }
}

/** A full attack that is no more than a single one is left out. */
export function attackChoices(foe: Foe): AttackChoice[] {
  const choices = (full: boolean): AttackChoice[] =>
    routinesOf(foe, full).map((routine, way) => choiceOf(foe, routine, full, way))
  const key = ({ why }: AttackChoice): string => why.join().toLowerCase()
  const singles = choices(false)
  return [...singles, ...choices(true).filter((one) => !singles.map(key).includes(key(one)))]
}
