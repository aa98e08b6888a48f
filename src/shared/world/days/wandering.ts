import type { Id } from '../../base/fields'
import { withoutBlanks } from '../../base/objects'
import type { Refusal } from '../../base/refusal'
import type { Campaign } from '../../engine/campaign'
import { GONE } from '../../kernel/command'
import { diceFor, tell, type Table } from '../../kernel/table'
import type { Check, Rhythm } from '../clock/checks'
import type { Encounter } from '../initiative/model'

/** So many that no chance is out by more than one in a million million. */
const SIDES = 1e12

const logOfQuiet = ({ chance, outOf }: Check): number => Math.log1p(-chance / outOf)

/** That at least one of so many checks hits. Rounding never makes it certain. */
export const chanceOfHit = (check: Check, checks: number): number =>
  check.chance === check.outOf ? 1 : Math.min(1 - Number.EPSILON, -Math.expm1(checks * logOfQuiet(check)))

/** How many checks it takes to hit, from one throw: the geometric distribution, inverted. */
function checksToHit({ draws }: Table, check: Check): number {
  const face = draws.secretDie('wandering', SIDES)
  return face === undefined ? Infinity : Math.floor(Math.log1p(-(face - 0.5) / SIDES) / logOfQuiet(check)) + 1
}

export const unknownEncounter = ({ encounters }: Campaign, check?: Check | null): Refusal | undefined =>
  check?.encounters?.some((key) => !encounters[key]) ? GONE : undefined

/** A new check takes over, null drops them, and the beat is kept unless the interval changes. */
export function rhythmOf(check: Check | null | undefined, before?: Rhythm): Rhythm | undefined {
  if (check === undefined) return before
  return check ? { check, waited: check.every === before?.check.every ? before.waited : 0 } : undefined
}

export function forgetHit({ wandering }: Campaign): void {
  delete wandering?.hit
}

/** Any that was deleted meanwhile is left out. */
function drawEncounter(table: Table, keys: readonly Id[] = []): Encounter | undefined {
  const known = [...new Set(keys)].flatMap((key) => table.campaign.encounters[key] ?? [])
  return known[known.length > 1 ? diceFor(table, 'wandering', 'encounter')(known.length) - 1 : 0]
}

/**
 * Lets `run` move the clock, no further than the first hit, and tells what came of the checks on the way.
 * Gives their rhythm as it then stands. A hit that was not reached is forgotten.
 */
export function withChecks(
  table: Table,
  checks: Rhythm | undefined,
  run: (hitAt: number) => unknown,
): Rhythm | undefined {
  const { campaign } = table
  forgetHit(campaign)
  if (!checks) {
    run(Infinity)
    return undefined
  }
  // Events outlive the draft that a resumed check is part of.
  const check = withoutBlanks({ ...checks.check, encounters: checks.check.encounters?.slice() })
  const since = campaign.clock - checks.waited
  const hitAt = since + checksToHit(table, check) * check.every
  run(hitAt)

  const made = Math.floor((campaign.clock - since) / check.every)
  const isHit = campaign.clock === hitAt
  campaign.wandering ??= { last: check }
  const { wandering } = campaign
  wandering.last = check
  if (isHit) {
    const encounter = drawEncounter(table, check.encounters)
    wandering.hit = withoutBlanks({ at: hitAt, encounter: encounter?.id })
    tell(table, withoutBlanks({ type: 'checkHit', check, quiet: made - 1, encounter: encounter?.name }))
  } else tell(table, { type: 'checksQuiet', check, quiet: made })
  return { check, waited: (campaign.clock - since) % check.every }
}
