import type { Dice } from '../../base/dice'
import { facesOf } from '../../base/dice-sum'
import { total } from '../../base/explained'
import { withoutBlanks } from '../../base/objects'
import { diceFor, type Table } from '../../kernel/table'
import type { DamageDice, Strike } from '../creatures/attack-lines'
import { damageWords, strikeInForce } from '../creatures/attacks'
import type { Foe } from '../creatures/model'
import type { DamageRoll, Swing } from '../creatures/swings'
import { rendOf } from './specials'

function rollDamage(dice: Dice, damage: DamageDice): DamageRoll {
  const faces = facesOf(damage.sum, dice)
  const value = total(faces) + damage.sum.plus
  return { dice: damageWords(damage), faces, value, ...withoutBlanks({ kind: damage.kind }) }
}

/** Not yet judged. `real` are the GM's own d20s, for the first of the attacks. */
export function rollSwings(
  table: Table,
  foe: Foe,
  strikes: readonly Strike[],
  real: readonly number[],
): Swing[] {
  const d20 = (purpose: string): number => diceFor(table, purpose, foe.id)(20)
  const damage = (dice: DamageDice): DamageRoll => rollDamage(diceFor(table, 'attack damage', foe.id), dice)
  const swings: Swing[] = []
  for (const strike of strikes) {
    const { name, count, bonuses, reach, touch, hits } = strikeInForce(foe, strike)
    const hands = Array.from({ length: count }, (_, hand) => hits[hand] ?? hits.at(-1) ?? []).flat()
    for (const { weapon, threat, multiplier, extras, riders } of hands) {
      for (const bonus of bonuses.length > 0 ? bonuses : [undefined]) {
        swings.push({
          name,
          reach,
          touch,
          ...(bonus !== undefined && {
            roll: { die: real[swings.length] ?? d20('attack'), confirm: d20('confirmation'), bonus, threat },
          }),
          weapon: weapon ? Array.from({ length: multiplier }, () => damage(weapon)) : [],
          extras: extras.map(damage),
          riders,
          result: null,
        })
      }
    }
  }
  const rend = rendOf(foe, strikes)
  if (rend)
    swings.push({
      name: 'rend',
      rend: true,
      reach: 'melee',
      touch: false,
      weapon: [damage(rend)],
      extras: [],
      riders: [],
      result: null,
    })
  return swings
}
