/** What protects a creature, read from a stat block's special qualities or from the GM's own words. */

export const ENERGIES = ['fire', 'cold', 'acid', 'electricity', 'sonic'] as const
export type Energy = (typeof ENERGIES)[number]

export const CREATURE_TYPES = [
  'aberration',
  'animal',
  'construct',
  'dragon',
  'elemental',
  'fey',
  'giant',
  'humanoid',
  'magical beast',
  'monstrous humanoid',
  'ooze',
  'outsider',
  'plant',
  'undead',
  'vermin',
] as const
export type CreatureType = (typeof CREATURE_TYPES)[number]

const IMMUNITIES = [
  ...ENERGIES,
  'magic',
  'mind-affecting',
  'fear',
  'sleep',
  'paralysis',
  'stunning',
  'poison',
  'disease',
  'death',
  'energy drain',
  'ability damage',
  'nonlethal',
  'fatigue',
  'petrification',
  'force missiles',
  'fortitude',
] as const

/** "fortitude" is any effect that calls for that save, unless it works on objects. */
export type Immunity = (typeof IMMUNITIES)[number]

export interface Defences {
  immune: Set<Immunity>
  /** The best of each. */
  resist: Partial<Record<Energy, number>>
  vulnerable: Set<Energy>
  evasion?: 'plain' | 'improved'
  /** "5/silver". Of several, the one with the most points. */
  reduction?: string
  fastHealing: number
  regeneration?: { points: number; except: Energy[] }
}

const NO_ORGANS: Immunity[] = ['poison', 'sleep', 'paralysis', 'stunning']
const NO_LIFE: Immunity[] = [
  ...NO_ORGANS,
  'mind-affecting',
  'disease',
  'death',
  'energy drain',
  'ability damage',
  'nonlethal',
  'fatigue',
  'fortitude',
]

/** What a type, a subtype or a race brings. */
const TRAITS = new Map<string, { immune: Immunity[]; vulnerable?: Energy }>([
  ['undead', { immune: NO_LIFE }],
  ['construct', { immune: NO_LIFE }],
  ['ooze', { immune: [...NO_ORGANS, 'mind-affecting'] }],
  ['plant', { immune: [...NO_ORGANS, 'mind-affecting'] }],
  ['vermin', { immune: ['mind-affecting'] }],
  ['elemental', { immune: NO_ORGANS }],
  ['dragon', { immune: ['sleep', 'paralysis'] }],
  ['elf', { immune: ['sleep'] }],
  ['duergar', { immune: ['paralysis', 'poison'] }],
  ['fire subtype', { immune: ['fire'], vulnerable: 'cold' }],
  ['cold subtype', { immune: ['cold'], vulnerable: 'fire' }],
])

const ENERGY = `(?:${ENERGIES.join('|')})`
const IMMUNITY = `(?:${IMMUNITIES.join('|')})`
const LIST_HEADING = '(?:immun|resist|vulnerab)[a-z]*'
const BYPASS = 'magic|epic|silver|cold iron|adamantine|good|evil|lawful|chaotic|bludgeoning|piercing|slashing'

const REDUCTION = new RegExp(
  `\\b(?:damage reduction|dr) ?(\\d+)(?: ?/ ?((?:cold iron|[a-z+\\d]+)(?: (?:and|or) (?:${BYPASS}))*))?`,
  'g',
)
const REGENERATION = /\bregen[a-z]* ?(\d+)(?: ?\(([^)]*)\)| except ([^;.]*))?/g
const FAST_HEALING = /\bfast heal(?:ing)? ?(\d+)/g
const EVASION = /\b(improved )?evasion\b/g

/** Other ways to say a thing, and the one way that the rest of this file reads. */
const REWORDINGS: [RegExp, string][] = [
  [/[\r\n]+/g, ';'],
  [/[\s:]+/g, ' '],
  [/\b(?:lightning|electric(?:al)?)\b/g, 'electricity'],
  [/\bsonics\b/g, 'sonic'],
  [/\bstun\b/g, 'stunning'],
  [/\bmind affecting\b/g, 'mind-affecting'],
  [/\bnon-lethal\b/g, 'nonlethal'],
  [/\b(?:half[- ]elf|elven|drow)\b/g, 'elf'],
  // "fire resistance 10"
  [
    new RegExp(`(?:^|[,;.]| and) ?(${IMMUNITY}) (${LIST_HEADING})\\b(?! (?:to|${IMMUNITY})\\b)`, 'g'),
    '; $2 $1',
  ],
  // "resist 10 fire"
  [new RegExp(`(?<!spell )\\b(resist[a-z]*) (\\d+) (?:to )?(${ENERGY})\\b`, 'g'), '$1 $3 $2'],
]

const reworded = (text: string): string =>
  REWORDINGS.reduce((words, [other, usual]) => words.replace(other, usual), text.toLowerCase())

/** Cold iron is a metal, and to be immune to magic missiles is not to be immune to magic. */
function named<T extends string>(names: readonly T[], text: string): T[] {
  const plain = text.replace(/\bcold iron\b|\bmagic (?!effects)(?=[a-z])/g, '')
  return names.filter((name) => new RegExp(`\\b${name}\\b`).test(plain))
}

const ANY_TYPE = new RegExp(`\\b(?:${CREATURE_TYPES.join('|')})\\b`, 'g')

/** The type in "Large Outsider (Augmented Magical Beast)" or "giant vermin". */
export function typeOf(kind: string): CreatureType | undefined {
  const last = reworded(kind).replace(/\(.*/, '').match(ANY_TYPE)?.at(-1)
  return CREATURE_TYPES.find((type) => type === last)
}

const phrasesOf = (text: string): string[] =>
  text.split(/[,;./&]|\b(?:and|or)\b/).map((phrase) => phrase.trim())

function traitsOf(kind: string, text: string): string[] {
  const words = reworded(kind)
  return [
    typeOf(kind) ?? '',
    ...named(['elf', 'duergar'], words),
    ...named(['fire', 'cold'], words).map((energy) => `${energy} subtype`),
    // Only a whole phrase counts: one who can turn undead is not undead.
    ...phrasesOf(text).map((phrase) => phrase.replace(/ (?:traits|type)$/, '')),
  ]
}

/** What follows each heading that starts so, up to the next heading or the end of the clause. */
const listsUnder = (heading: string, text: string): string[] =>
  text.split(new RegExp(`[;.]|\\b(?=${LIST_HEADING})`)).filter((list) => list.startsWith(heading))

const NAMES_ALONE = new RegExp(`^(?:(?:${IMMUNITY}|to|all|damage|effects|spells|attacks|\\(.*\\))(?: |$))+$`)

/** Commas part both a list and the qualities after it, so "magic circle" and "fear aura" are left out. */
function namedInList<T extends Immunity>(names: readonly T[], list: string): T[] {
  return phrasesOf(list)
    .filter((phrase, at) => at === 0 || NAMES_ALONE.test(phrase))
    .flatMap((phrase) => named(names, phrase))
}

const RESISTED = new RegExp(`\\b((?:${ENERGY}(?:[ ,/]|and)*)+)\\(?(\\d+)`, 'g')

function readResistances(lists: string): Defences['resist'] {
  const resist: Defences['resist'] = {}
  for (const [, energies = '', points] of listsUnder('resist', lists).join(';').matchAll(RESISTED)) {
    for (const energy of named(ENERGIES, energies)) {
      resist[energy] = Math.max(resist[energy] ?? 0, Number(points))
    }
  }
  return resist
}

/** The match whose first group is the greatest number. */
const greatest = (pattern: RegExp, text: string): RegExpExecArray | undefined =>
  [...text.matchAll(pattern)].toSorted((a, b) => Number(b[1]) - Number(a[1]))[0]

/** Words that it does not know are ignored. */
export function readDefences(kind: string, text: string): Defences {
  const words = reworded(text)
  const lists = [REDUCTION, REGENERATION, FAST_HEALING, EVASION].reduce(
    (rest, pattern) => rest.replace(pattern, ';'),
    words,
  )
  const traits = traitsOf(kind, lists).flatMap((name) => TRAITS.get(name) ?? [])

  const immune = new Set([
    ...traits.flatMap((trait) => trait.immune),
    ...listsUnder('immun', lists).flatMap((list) => namedInList(IMMUNITIES, list)),
  ])
  // All fear is mind-affecting.
  if (immune.has('mind-affecting')) immune.add('fear')
  const weaknesses = [
    ...traits.flatMap((trait) => trait.vulnerable ?? []),
    ...listsUnder('vulnerab', lists).flatMap((list) => namedInList(ENERGIES, list)),
  ]
  const defences: Defences = {
    immune,
    resist: readResistances(lists),
    vulnerable: new Set(weaknesses.filter((energy) => !immune.has(energy))),
    fastHealing: Number(greatest(FAST_HEALING, words)?.[1] ?? 0),
  }

  const evasions = [...words.matchAll(EVASION)]
  if (evasions.length > 0) defences.evasion = evasions.some(([, improved]) => improved) ? 'improved' : 'plain'
  const [, reduced, bypass = '-'] = greatest(REDUCTION, words) ?? []
  if (reduced) defences.reduction = `${reduced}/${bypass}`
  const [, points, bracketed, excepted = ''] = greatest(REGENERATION, words) ?? []
  if (points)
    defences.regeneration = { points: Number(points), except: named(ENERGIES, bracketed ?? excepted) }
  return defences
}
