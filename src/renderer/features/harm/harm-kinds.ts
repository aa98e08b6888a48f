import type { Amount } from '@shared/base/dice-sum'
import type { Id } from '@shared/base/fields'
import { capitalised } from '@shared/base/words'
import type { Command } from '@shared/engine/commands'
import { ABILITIES, ABILITY_NAMES, type Ability } from '@shared/world/creatures/abilities'
import { DAMAGE_KINDS, type DamageKind } from '@shared/world/creatures/harms'

export interface HarmKind {
  label: string
  /** Only harm to hit points can be halved, or healed from the same box. */
  toHitPoints: boolean
  command: (who: Id[], amount: Amount, half: boolean) => Command
}

const wounding = (label: string, of?: DamageKind): HarmKind => ({
  label,
  toHitPoints: true,
  command: (who, amount, half) => ({ type: 'damage', who, amount, half, of }),
})

const weakening = (ability: Ability, drain: boolean): HarmKind => ({
  label: `${ABILITY_NAMES[ability]} ${drain ? 'drain' : 'damage'}`,
  toHitPoints: false,
  command: (who, amount) => ({ type: 'weaken', who, amount, ability, drain }),
})

export const PLAIN_HARM = wounding('Plain')

export const HARM_KINDS: HarmKind[] = [
  PLAIN_HARM,
  ...DAMAGE_KINDS.map((kind) => wounding(capitalised(kind), kind)),
  ...ABILITIES.map((ability) => weakening(ability, false)),
  ...ABILITIES.map((ability) => weakening(ability, true)),
  {
    label: 'Negative levels',
    toHitPoints: false,
    command: (who, amount) => ({ type: 'drainLevels', who, amount }),
  },
]
