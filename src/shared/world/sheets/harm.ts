import { objection, refuse, type Refusal } from '../../base/refusal'
import type { Character } from '../../engine/campaign'
import type { Sheet } from '../../engine/sheets/sheet'
import type { Gauge } from '../../kernel/system'
import type { Table } from '../../kernel/table'
import { ABILITIES } from '../creatures/abilities'
import { hitPointsOf, nonlethalOf } from '../creatures/body'
import { changedScore, isSpent, negativeLevelsOf } from '../creatures/scores'
import { setNonlethal } from '../health/harm'
import { refit } from '../health/maximum'
import { conDamageOf, hpFigures, setLost, setNegativeLevels } from '../health/weakening'
import { withoutEffects } from './effects'

/** The part of a sheet that holds harm. */

/** A slip of the finger in Con must not kill someone who has Con damage. */
export function checkCon(
  character: Character,
  { con, conDamage, abilityDamage, drain }: Sheet,
): Refusal | undefined {
  const isStated = (conDamage ?? abilityDamage ?? drain) !== undefined
  if (con === undefined || isStated || isSpent(character, 'con') || !isSpent({ ...character, con }, 'con'))
    return undefined
  const lost = conDamageOf(character) + (character.drain?.con ?? 0)
  return {
    ...objection('conKills', `Con ${con} would kill ${character.name}, who has ${lost} Con damage.`),
    field: 'con',
  }
}

/** Nor must a first maximum fell someone whose damage has only been counted. */
export function checkFirstMaxHp({ name, maxHp, wounds }: Character, sheet: Sheet): Refusal | undefined {
  if (maxHp !== null || sheet.hp !== undefined || wounds <= (sheet.maxHp ?? Infinity)) return undefined
  const why = `${name} has taken ${wounds} damage, and would be below 0. Give HP first.`
  return { ...objection('maxHpFells', why), field: 'maxHp' }
}

export function writeMaxHp(character: Character, sheet: Sheet, before: Gauge | null): void {
  character.maxHp = sheet.maxHp ?? character.maxHp ?? (sheet.hp === undefined ? null : Math.max(1, sheet.hp))
  const max = hpFigures(character)?.max
  if (before && max !== undefined) character.wounds = max - refit(character, 'hpCutOff', before, max)
}

/** All but the hit points themselves, which rest on it. */
export function writeHarm({ campaign }: Table, character: Character, sheet: Sheet): Refusal | undefined {
  const { conDamage, tempHp, nonlethal, negativeLevels } = sheet
  const con = changedScore({ ...character, conDamage: 0 }, 'con')?.value ?? character.con
  if (conDamage !== undefined && conDamage !== character.conDamage && conDamage > con)
    return refuse('range', `Con damage cannot be more than Con, which is ${con}.`, 'conDamage')
  character.conDamage = conDamage ?? character.conDamage
  for (const how of ['abilityDamage', 'drain'] as const)
    for (const one of sheet[how] ? ABILITIES : []) setLost(character, how, one, sheet[how]?.[one] ?? 0)
  if (negativeLevels !== undefined) setNegativeLevels(campaign, character, negativeLevels)
  if (nonlethal !== undefined) setNonlethal(campaign, character, nonlethal)
  if (tempHp === undefined || sheet.effects?.some((effect) => effect.tempHp)) return undefined
  if (tempHp === 0) delete character.temporary
  else character.temporary = { ...character.temporary, hp: tempHp }
  return undefined
}

export function writeHp(character: Character, { hp, effects }: Sheet): Refusal | undefined {
  const max = hpFigures(effects ? withoutEffects(character) : character)?.max
  if (hp === undefined || max === undefined) return undefined
  if (hp > max) return refuse('range', `HP ${hp} is above the maximum of ${max}. Raise Max HP.`, 'hp')
  character.wounds = max - hp
  delete character.hpCutOff
  delete character.slain
  return undefined
}

export const readHarm = (character: Character): Sheet => ({
  conDamage: character.conDamage,
  hp: hitPointsOf(character)?.current,
  maxHp: character.maxHp ?? undefined,
  tempHp: character.temporary?.hp ?? 0,
  nonlethal: nonlethalOf(character),
  abilityDamage: { ...character.abilityDamage },
  drain: { ...character.drain },
  negativeLevels: negativeLevelsOf(character),
})
