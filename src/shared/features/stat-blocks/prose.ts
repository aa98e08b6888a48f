/** What the figures need from the prose under a stat block, and what they still lack. */
import type { Monster } from '../../world/bestiary/model'
import { ENERGIES, readDefences } from '../../world/creatures/defences'

const REGENERATION_PROSE = /\bRegeneration \((?:Ex|Su)\)[^.]{0,200}?\b(?:normal|lethal) damage[^.]{0,200}/

function nothingStopsRegeneration({ kind = '', defences = '' }: Partial<Monster>): boolean {
  return readDefences(kind, defences).regeneration?.except.length === 0
}

/** "Regeneration (Ex): Fire and acid deal normal damage" makes it "regeneration 5 (fire, acid)". */
export function withProse(entry: Monster): Monster {
  const [sentence = ''] = REGENERATION_PROSE.exec(entry.notes ?? '') ?? []
  const words = sentence.toLowerCase().replace('cold iron', '').split(/\W+/)
  const energies = ENERGIES.filter((energy) => words.includes(energy))
  if (energies.length === 0 || !nothingStopsRegeneration(entry)) return entry
  return { ...entry, defences: entry.defences?.replace(/\bregeneration \d+/i, `$& (${energies.join(', ')})`) }
}

/** What would go wrong in a fight, if the entry were kept as it was read. */
export function doubtsAbout(entry: Monster): string[] {
  return [
    entry.maxHp === undefined && entry.hpDice === undefined && 'No hit points were found.',
    nothingStopsRegeneration(entry) &&
      'It will regenerate damage of every kind. If an energy stops that, write it under Defences: regeneration 5 (fire, acid).',
  ].filter((doubt) => doubt !== false)
}
