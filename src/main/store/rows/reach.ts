import { LIMITS } from '@shared/base/limits'
import { refuse, type Refusal } from '@shared/base/refusal'
import type { Entry } from '@shared/engine/events'

const REACH = LIMITS.correctionReach.toLocaleString('en')

export const noSuchEntry = (entry: number): Refusal => refuse('noEntry', `There is no entry #${entry}.`)

export const tooFar = (entry: number): Refusal =>
  refuse('tooFar', `Entry #${entry} is too far back: the limit is ${REACH} acts.`)

export const beforeUpgrade = (entry: number, upgrade: number): Refusal =>
  refuse(
    'beforeUpgrade',
    `Entry #${entry} cannot be played again, as the campaign was upgraded at #${upgrade}. Only later entries can.`,
  )

export const superseded = (entry: number, heir: number): Refusal =>
  refuse('superseded', `Entry #${entry} was played again as #${heir}. Use that number.`)

/** Why an entry is not one to go back to, and where to turn instead. `heir` is what has its place today. */
export function whyGone(
  { id, undone, lostTo, struckBy }: Entry,
  heir: number | undefined,
): Refusal | undefined {
  if (heir !== undefined) return superseded(id, heir)
  if (lostTo !== undefined)
    return refuse('undone', `Entry #${id} was undone, and #${lostTo} took it out of Redo.`)
  if (undone) return refuse('undone', `Entry #${id} is undone, so there is nothing to go back to.`)
  if (struckBy !== undefined)
    return refuse('struck', `Entry #${id} was struck out by the correction at #${struckBy}.`)
  return undefined
}

export const isACorrection = (entry: number): Refusal =>
  refuse(
    'correction',
    `Entry #${entry} is itself a correction. Undo it, or correct one of the entries that follow it.`,
  )

export const insideACorrection = (entry: number, correction: number): Refusal =>
  refuse(
    'insideCorrection',
    `Entry #${entry} is part of the correction at #${correction}, which is one step. ` +
      `Undo to #${correction} to keep all of it, or strike out what you do not want.`,
  )
