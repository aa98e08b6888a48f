import type { Character } from '../../engine/campaign'
import type { Gauge } from '../../kernel/system'

/**
 * What is left of hit points, mana or Endurance once their maximum is edited. What was full stays full, and
 * anything else is only capped. The part cut off is kept aside, out of reach of play, for a correction to
 * give back. A cut of 0 is kept too: it tells a figure that met a fallen maximum, then or later, from one that was full.
 */
export function refit(
  character: Character,
  kept: 'hpCutOff' | 'reserveCutOff',
  before: Gauge,
  max: number,
): number {
  const cutOff = before.current === before.max ? character[kept] : 0
  if (cutOff === undefined) return max
  const held = before.current + cutOff
  if (held >= max || max < before.max) character[kept] = Math.max(0, held - max)
  else delete character[kept]
  return Math.min(held, max)
}
