import { parseWhole, meansNothing } from '../../base/cells'
import { isRefusal, refuse, validate, type Refusal } from '../../base/refusal'
import { monster, type Monster } from '../../world/bestiary/model'
import { FOE_HEADERS } from '../../world/fights/foe-commands'

export const MONSTER_HEADERS: Record<keyof Monster, string> = {
  ...FOE_HEADERS,
  name: 'Name',
  hpDice: 'Dice for hp',
}

/** An entry as it stands in the boxes of a form. A blank is unknown, and a dash is a score that it lacks. */
export type TypedMonster = Partial<Record<keyof Monster, string>>

export const asTyped = (entry: Monster): TypedMonster =>
  Object.fromEntries(Object.entries(entry).map(([field, value]) => [field, String(value ?? '—')]))

export function fromTyped(typed: TypedMonster): Monster | Refusal {
  const fields: Partial<Record<keyof Monster, unknown>> = { name: '' }
  for (const field of monster.keyof().options) {
    const text = typed[field]?.trim() ?? ''
    const takes = (value: unknown): boolean => monster.shape[field].safeParse(value).success
    if (text === '') continue
    if (meansNothing(text)) {
      if (takes(null)) fields[field] = null
      continue
    }
    const value = takes(1) ? parseWhole(text) : text
    if (isRefusal(value)) return refuse('cell', `${MONSTER_HEADERS[field]}: ${value.message}`)
    fields[field] = value
  }
  return validate(monster, fields)
}
