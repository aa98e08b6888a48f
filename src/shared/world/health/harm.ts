import type { Character } from '../../engine/campaign'
import { person } from '../../kernel/event'
import { tell, type Table } from '../../kernel/table'
import { wake } from '../activity/activity'
import { hitPointsOf, isDying } from '../creatures/body'
import { scoreOf, statOf } from '../creatures/stats'

export const hpLeft = (character: Character): number | null => hitPointsOf(character)?.current ?? null

/** For someone whose hit points are not kept, the damage that they carry is told instead. */
export const tally = ({ maxHp, wounds }: Character): { carried?: number } =>
  maxHp === null ? { carried: wounds } : {}

export function wound(table: Table, character: Character, amount: number): void {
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
  wake(table, character)
}

export function heal(table: Table, character: Character, asked: number): void {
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
}

export function damageCon(table: Table, character: Character, amount: number): void {
  character.conDamage = Math.min(character.con, character.conDamage + amount)
  character.stable = false
  const hp = hitPointsOf(character)
  tell(table, {
    type: 'conDamaged',
    who: person(character),
    amount,
    con: scoreOf(character, 'con').value,
    fortitude: statOf(character, 'fortitude').value,
    hp: hp && { current: hp.current, max: hp.max.value },
  })
}

export function restoreCon(table: Table, character: Character): void {
  if (character.conDamage === 0) return
  tell(table, { type: 'restored', who: person(character), amount: character.conDamage })
  character.conDamage = 0
  character.stable = true
}

export function stabilise(table: Table, character: Character): void {
  if (!isDying(character)) return
  character.stable = true
  tell(table, { type: 'stabilised', who: person(character) })
}
