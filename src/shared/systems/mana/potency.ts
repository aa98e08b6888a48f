import { atLeast, sumOf, type Explained, type Part } from '../../base/explained'
import { LIMITS } from '../../base/limits'
import { hasName, sameName } from '../../base/names'
import { abilityPart, modifierParts } from '../../world/creatures/stats'
import { hasDescriptor } from '../../world/spells/facts'
import { SCHOOLS, type Spell } from '../../world/spells/model'
import { hasFeat, type Calling } from './classes'
import type { ManaCharacter } from './model'

/** How strong a spell is in one caster's hands. */

const ALIGNED_DOMAINS = { Chaos: 'Chaotic', Evil: 'Evil', Good: 'Good', Law: 'Lawful' }

/** The domains that give a caster level for such a spell. */
function domainsFor(spell: Spell): string[] {
  return [
    ...Object.entries(ALIGNED_DOMAINS).flatMap(([domain, descriptor]) =>
      hasDescriptor(spell, descriptor) ? [domain] : [],
    ),
    ...(sameName(spell.subschool ?? '', 'Healing') ? ['Healing'] : []),
    ...(spell.school === 'Divination' ? ['Knowledge'] : []),
  ]
}

export function casterLevelOf(caster: ManaCharacter, calling: Calling, spell: Spell | null): Explained {
  const domains =
    spell && calling.domains
      ? domainsFor(spell).filter((domain) => hasName(caster.magic.domains, domain))
      : []
  const sum = sumOf([
    [calling.casterLevel, calling.name],
    ...domains.map((domain): Part => [1, `${domain} domain`]),
    ...modifierParts(caster, 'caster level'),
  ])
  return sum.value > LIMITS.casterLevel
    ? { ...sum, value: LIMITS.casterLevel, note: `Never above ${LIMITS.casterLevel}.` }
    : atLeast(1, sum)
}

const featParts = (caster: ManaCharacter, feats: string[], each: number): Part[] =>
  feats.filter((feat) => hasFeat(caster, feat)).map((feat) => [each, feat])

const focusFeats = (school: string): string[] => [
  `Spell Focus (${school})`,
  `Greater Spell Focus (${school})`,
]
const PENETRATION_FEATS = ['Spell Penetration', 'Greater Spell Penetration']
export const COMBAT_CASTING = 'Combat Casting'

/** The feats that apply only sometimes, and so are in no total on the sheet. */
export const SOMETIMES_FEATS = [...SCHOOLS.flatMap(focusFeats), ...PENETRATION_FEATS, COMBAT_CASTING]

export function saveDcOf(
  caster: ManaCharacter,
  calling: Calling,
  spell: Spell | null,
  level: number,
): Explained {
  return sumOf([
    [10, 'base'],
    [level, 'spell level'],
    abilityPart(caster, calling.ability),
    ...featParts(caster, spell ? focusFeats(spell.school) : [], 1),
    ...modifierParts(caster, 'save dc'),
  ])
}

export const penetrationOf = (caster: ManaCharacter): number =>
  sumOf(featParts(caster, PENETRATION_FEATS, 2)).value
