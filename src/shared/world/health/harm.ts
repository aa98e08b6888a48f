import type { Character } from '../../engine/campaign'
import { person } from '../../kernel/event'
import { tell, type Table } from '../../kernel/table'
import { wake } from '../activity/activity'
import { breakSitting, stopTask } from '../activity/tasks'
import { conOf, fortitudeOf, hitPointsOf, isBelowZero, isDying, statusOf } from '../creatures/body'

/** Every change to a body goes through here, so that collapse, death and waking always follow from it. */
export function changeBody(table: Table, character: Character, change: () => void): void {
  const before = statusOf(character)
  change()
  if (!isBelowZero(character)) character.stable = false
  const status = statusOf(character)
  if (status === before) return
  tell(table, { type: 'status', who: person(character), status, dying: isDying(character) })
  if (status === 'dead') stopTask(table, character, 'death')
  if (status === 'unconscious') breakSitting(table, character, 'collapse')
}

export const hpLeft = (character: Character): number | null => hitPointsOf(character)?.current ?? null

/** For someone whose hit points are not kept, the damage that they carry is told instead. */
export const tally = ({ maxHp, wounds }: Character): { carried?: number } =>
  maxHp === null ? { carried: wounds } : {}

export function wound(table: Table, character: Character, amount: number): void {
  changeBody(table, character, () => {
    character.wounds += amount
    delete character.hpCutOff
    character.stable = false
    tell(table, {
      type: 'damaged',
      who: person(character),
      amount,
      hp: hpLeft(character),
      ...tally(character),
    })
  })
  wake(table, character)
}

export function heal(table: Table, character: Character, asked: number): void {
  changeBody(table, character, () => {
    const amount = Math.min(asked, character.wounds)
    character.wounds -= amount
    character.stable = true
    tell(table, {
      type: 'healed',
      who: person(character),
      amount,
      hp: hpLeft(character),
      ...tally(character),
    })
  })
}

export function damageCon(table: Table, character: Character, amount: number): void {
  changeBody(table, character, () => {
    character.conDamage = Math.min(character.con, character.conDamage + amount)
    character.stable = false
    const hp = hitPointsOf(character)
    tell(table, {
      type: 'conDamaged',
      who: person(character),
      amount,
      con: conOf(character).value,
      fortitude: fortitudeOf(character).value,
      hp: hp && { current: hp.current, max: hp.max.value },
    })
  })
}

export function restoreCon(table: Table, character: Character): void {
  if (character.conDamage === 0) return
  changeBody(table, character, () => {
    tell(table, { type: 'restored', who: person(character), amount: character.conDamage })
    character.conDamage = 0
    character.stable = true
  })
}

export function stabilise(table: Table, character: Character): void {
  if (!isDying(character)) return
  character.stable = true
  tell(table, { type: 'stabilised', who: person(character) })
}
