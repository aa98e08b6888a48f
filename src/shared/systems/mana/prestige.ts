import { dequal } from 'dequal'
import { plain, snapshot } from '../../base/plain'
import { refuse, type Refusal } from '../../base/refusal'
import type { Character } from '../../engine/campaign'
import { advancesOf } from '../../world/creatures/prestige'
import { findClass } from './classes'
import type { ManaRules } from './house-rules'

type Classes = Character['classes']

/** For one of the SRD's prestige classes: the highest class of each kind that it advances. */
function usualAdvances(rules: ManaRules, classes: Classes, prestige: string): string[] {
  const casting = classes
    .toSorted((a, b) => b.level - a.level)
    .flatMap(({ name }) => findClass(rules, name) ?? [])
  return advancesOf(prestige).flatMap(
    (kind) => casting.find(({ arcane }) => kind === 'any' || arcane === (kind === 'arcane'))?.name ?? [],
  )
}

/** Fills in what the SRD's prestige classes advance, where nobody has said. */
export function withUsualAdvances(rules: ManaRules, classes: Classes): Classes {
  return classes.map((one) => {
    const advances =
      one.advances ?? (findClass(rules, one.name) ? [] : usualAdvances(rules, classes, one.name))
    return advances.length > 0 ? { ...one, advances } : one
  })
}

/** The classes as they would be if their prestige levels counted; undefined if they all do, or the GM has said not. */
export function offeredAdvances(rules: ManaRules, { classes }: Character): Classes | undefined {
  const filled = withUsualAdvances(rules, classes)
  return dequal(filled, classes) ? undefined : filled
}

/** For the sheet, on which a prestige class that could advance something and does not must say so. */
export function statedClasses(rules: ManaRules, { classes }: Character): Classes {
  const filled = withUsualAdvances(rules, plain(classes))
  return snapshot(classes).map((one, index) =>
    !one.advances && filled[index]?.advances ? { ...one, advances: [] } : one,
  )
}

export function checkAdvances(rules: ManaRules, { name: who, classes }: Character): Refusal | undefined {
  const held = classes.flatMap(({ name }) => findClass(rules, name)?.name ?? [])
  for (const { name, advances = [] } of classes) {
    if (advances.length > 0 && findClass(rules, name))
      return refuse('advances', `${name} is a casting class itself, and advances no other.`, 'classes')
    const stray = advances.find((one) => !held.includes(findClass(rules, one)?.name ?? ''))
    if (stray !== undefined)
      return refuse(
        'advances',
        `${name} cannot advance “${stray}”: ${who} has no such casting class.`,
        'classes',
      )
  }
  return undefined
}
