import { z } from 'zod'
import type { Campaign } from '../../engine/campaign'
import { systemOf } from '../../engine/systems'
import { ABILITIES, NO_D20_FIELDS } from '../../world/creatures/abilities'
import { isCharacter, type Creature } from '../../world/creatures/model'
import { SAVES } from '../../world/creatures/modifiers'
import { statOf, type Stat } from '../../world/creatures/stats'
import { initiativeOf } from '../../world/fights/joining'

const inForce = z.int().nullable()

export const statsInFile = z
  .object({
    str: inForce,
    dex: inForce,
    con: inForce,
    int: inForce,
    wis: inForce,
    cha: inForce,
    ac: inForce,
    touch: inForce,
    flatFooted: inForce,
    fortitude: inForce,
    reflex: inForce,
    will: inForce,
    initiative: inForce,
    sr: inForce,
    casting: inForce,
    concentration: inForce,
    casterLevel: inForce,
  })
  .partial()
  .describe('In force, with every modifier; null if unknown. Not imported: the sheet is.')

export function statsJson(campaign: Campaign, creature: Creature): z.output<typeof statsInFile> {
  const system = isCharacter(creature) ? systemOf(creature) : undefined
  const lacks = (stat: Stat): boolean =>
    system !== undefined && system.dice !== 'd20' && stat in NO_D20_FIELDS
  const common = [...ABILITIES, 'ac', 'touch', 'flatFooted', ...SAVES, 'sr'] as const
  return {
    ...Object.fromEntries(
      common.map((stat) => [stat, lacks(stat) ? null : (statOf(creature, stat)?.value ?? null)]),
    ),
    initiative: initiativeOf(campaign, creature).value,
    casting: null,
    concentration: null,
    casterLevel: null,
    ...(isCharacter(creature) && system?.casting?.stats(campaign, creature)),
  }
}
