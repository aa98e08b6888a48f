/** PF1 keeps what a race, feat or item does as a list of changes, which become modifiers here. */
import { ABILITIES } from '@shared/world/creatures/abilities'
import { MODIFIER_TYPES, type Modifier } from '@shared/world/creatures/modifiers'
import { usualItem, type Worn } from './d20-gear'
import { isCountedFeat } from './d20-totals'
import { featNamed, SKILL_KEYS } from './foundry-items'
import type { Change, Item } from './foundry-pf1-actor'

const TARGETS = new Map<string, Omit<Modifier, 'amount'>>([
  ...ABILITIES.map((stat) => [stat, { stat }] as const),
  ['fort', { stat: 'fortitude' }],
  ['ref', { stat: 'reflex' }],
  ['will', { stat: 'will' }],
  ['allSavingThrows', { stat: 'saves' }],
  ['init', { stat: 'initiative' }],
  ['concentration', { stat: 'concentration' }],
  ['spellResist', { stat: 'sr' }],
  ['mhp', { stat: 'hp' }],
  ['ac', { stat: 'ac' }],
  ['aac', { stat: 'ac', type: 'armor' }],
  ['sac', { stat: 'ac', type: 'shield' }],
  ['nac', { stat: 'ac', type: 'natural' }],
])

/** These bear on a figure too, but are only named. */
const OTHER_TARGETS = new RegExp(
  `^(cl|dc|tac|ffac|skills|(int|wis|cha)Skills|(${ABILITIES.join('|')})(Mod|Pen)|skill\\.~?(${Object.values(SKILL_KEYS).join('|')}))\\b`,
)

const TYPES = new Map([
  ['enh', 'enhancement'],
  ['resist', 'resistance'],
])

const bears = ({ target }: Change): boolean => TARGETS.has(target ?? '') || OTHER_TARGETS.test(target ?? '')

/** Undefined unless it adds a plain number: a formula needs Foundry to work it out. */
function modifierOf({ formula, target, type: written, isAdded }: Change): Modifier | undefined {
  const reached = TARGETS.get(target ?? '')
  if (!reached || !isAdded || !/^[+-]?\d{1,2}$/.test(String(formula))) return undefined
  const type = MODIFIER_TYPES.find((known) => known === (TYPES.get(written ?? '') ?? written))
  return { amount: Number(formula), ...(type && { type }), ...reached }
}

const modifiersOf = ({ changes }: Item): Modifier[] => changes.flatMap((one) => modifierOf(one) ?? [])

const isWhollyCounted = ({ changes }: Item): boolean => changes.filter(bears).every(modifierOf)

function armourOf({ kind, armor, spellFailure = 0 }: Item): Modifier[] {
  const amount = (armor?.value ?? 0) + (armor?.enh ?? 0)
  if (amount === 0 || (kind !== 'armor' && kind !== 'shield')) return []
  return [
    { amount, type: kind, stat: 'ac' },
    { amount: spellFailure, stat: 'failure' },
  ]
}

/** Nothing worn can add hit points on a sheet. An item that says nothing of itself goes by its name. */
function asWorn(item: Item): Worn[] {
  const armour = armourOf(item)
  const modifiers = [...armour, ...modifiersOf(item).filter(({ stat }) => stat !== 'hp')]
  if (modifiers.length > 0)
    return [{ name: item.name, modifiers, maxDex: armour.length > 0 ? item.armor?.dex : undefined }]
  const usual = item.type === 'equipment' && item.changes.length === 0 && usualItem(item, 'Pathfinder')
  return usual ? [usual] : []
}

/** The totals count these by name, whatever their formulas. */
const isKnownByName = ({ name, type }: Item): boolean =>
  type === 'feat' && (isCountedFeat(featNamed(name).name, 'Pathfinder') || /^AC Bonus\b/i.test(name))

export function changesOf(items: Item[]): { bonuses: Modifier[]; worn: Worn[]; uncounted: string[] } {
  const lasting = items.filter(
    (one) => ['race', 'class', 'feat'].includes(one.type) && !one.disabled && !isKnownByName(one),
  )
  const equipped = items.filter((one) => one.equipped)
  const buffs = items.filter(({ type, active }) => type === 'buff' && active)
  return {
    bonuses: lasting.flatMap(modifiersOf),
    worn: equipped.flatMap(asWorn),
    uncounted: [
      ...lasting.filter((one) => !isWhollyCounted(one)),
      ...equipped.filter(
        (one) => !isWhollyCounted(one) || modifiersOf(one).some(({ stat }) => stat === 'hp'),
      ),
      ...buffs,
    ].map(({ name }) => name),
  }
}
