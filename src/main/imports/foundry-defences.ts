/** A Foundry actor's defences, put in the words of a stat block. */
import { hasName } from '@shared/base/names'
import { defencesHeld, racialDefences, type Finding } from './d20-character'
import type { Values as ActorValues } from './foundry-actor'
import { namesOfType, type Labelled } from './foundry-items'

type Values = Pick<
  ActorValues,
  'traits' | 'energyResistance' | 'combinedResistances' | 'damageReduction' | 'combinedDR'
>

const WORDS = new Map([
  ['electric', 'electricity'],
  ['coldiron', 'cold iron'],
  ['mindAffecting', 'mind-affecting'],
  ['deathEffects', 'death effects'],
  ['energyDrain', 'energy drain'],
  ['paralyze', 'paralysis'],
  ['petrify', 'petrification'],
  ['stun', 'stunning'],
])

function wordFor(key: string | null | undefined): string {
  const bare = (key ?? '').replace(/^(energy|damage)-/, '')
  return WORDS.get(bare) ?? bare
}

type Entry = string | number | null | undefined

/** "immune fire, poison", or nothing if every entry is blank or 0. */
function clause(heading: string, entries: Entry[]): string[] {
  const given = [...new Set(entries)].filter((entry) => entry && entry !== '0')
  return given.length > 0 ? [`${heading} ${given.join(', ')}`] : []
}

/** A custom list is split by semicolons, which would end the clause. */
const tickedIn = (list: NonNullable<Values['traits']>['di']): string[] => [
  ...(list?.value ?? []).map(wordFor),
  ...String(list?.custom ?? '').split(/\s*;\s*/),
]

function energyDefences({ traits, combinedResistances, energyResistance }: Values): string[] {
  const energies = (combinedResistances ?? energyResistance ?? []).map((one) => ({
    ...one,
    name: wordFor(one.uid),
  }))
  const resisted = energies.flatMap(({ name, value }) => (value ? `${name} ${value}` : []))
  const immune = energies.filter(({ immunity }) => immunity).map(({ name }) => name)
  const weak = energies.filter(({ vulnerable }) => vulnerable).map(({ name }) => name)
  return [
    ...clause('resist', [...resisted, traits?.eres]),
    ...clause('immune', [...immune, ...tickedIn(traits?.di), ...tickedIn(traits?.ci)]),
    ...clause('vulnerable', [...weak, ...tickedIn(traits?.dv)]),
  ]
}

function reductions({ traits, combinedDR, damageReduction }: Values): string[] {
  const { any, types } = combinedDR ?? damageReduction ?? {}
  const held = (types ?? []).filter(({ value }) => value)
  const bypassed = [...Map.groupBy(held, ({ value = 0 }) => value)].map(([points, same]) => {
    const joiner = same.some(({ or }) => or) ? ' or ' : ' and '
    return `${points}/${same.map(({ uid }) => wordFor(uid)).join(joiner)}`
  })
  return [any && `${any}/-`, ...bypassed, traits?.dr].flatMap((one) => clause('DR', [one]))
}

export function defencesOf(items: Labelled[], values: Values): Finding {
  const { traits } = values
  const feats = namesOfType(items, 'feat')
  return defencesHeld([
    ...namesOfType(items, 'race').flatMap(racialDefences),
    ...energyDefences(values),
    ...reductions(values),
    ...clause('fast healing', [traits?.fastHealingTotal ?? traits?.fastHealing]),
    ...clause('regeneration', [traits?.regenTotal ?? traits?.regen]),
    ...['evasion', 'improved evasion'].filter((one) => hasName(feats, one)),
  ])
}
