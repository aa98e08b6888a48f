import { readDamage, type DamageDice, type Strike } from '../creatures/attack-lines'
import type { Foe } from '../creatures/model'

/** The special attacks that can be rolled, read from a stat block's line of them. */

export interface Breath {
  damage?: DamageDice
  dc?: number
}

const DICE = /\d{1,3}d\d{1,3}(?: ?[+-] ?\d{1,3})?/

function damageIn(text: string): DamageDice | undefined {
  const found = DICE.exec(text)
  if (!found) return undefined
  const [word = ''] = text
    .slice(found.index + found[0].length)
    .trim()
    .split(/\W/)
  return readDamage(`${found[0]} ${word}`) ?? readDamage(found[0])
}

/** What follows a name, up to the next comma that is outside its brackets. */
const entryOf = (name: string, { specialAttacks = '' }: Foe): string | undefined =>
  new RegExp(`\\b${name}\\b[^,;(]*(?:\\([^)]*)?`, 'i').exec(specialAttacks)?.[0]

/** It belongs to a routine that leads with two claws or more. A gray render's follows a bite and a hold, and is the GM's. */
export function rendOf(foe: Foe, [first]: readonly Strike[]): DamageDice | undefined {
  return first && first.count > 1 && /claw/i.test(first.name)
    ? damageIn(entryOf('rend', foe) ?? '')
    : undefined
}

/** Many stat blocks name one without its figures. */
export function breathOf(foe: Foe): Breath | undefined {
  const entry = entryOf('breath', foe)
  if (entry === undefined) return undefined
  const [, dc] = /\bDC (\d+)/i.exec(entry) ?? []
  return { damage: damageIn(entry), dc: dc ? Number(dc) : undefined }
}
