/** The totals of a character whose file stores only choices and dice, by the core rules and without what is worn. */
import { modifier } from '@shared/base/d20'
import { total } from '@shared/base/explained'
import { findNamed, hasName } from '@shared/base/names'
import { stacked, type Modifier } from '@shared/world/creatures/modifiers'
import { APTITUDES, castingOf, type Training } from './d20-casting'
import { noteOn, notesIf, type Finding } from './d20-character'
import { wornWords, type Worn } from './d20-gear'
import * as d20 from './d20-rules'

export interface Build extends Training {
  classes: d20.HeldClass[]
  scores: d20.Scores
  /** What size adds to AC. */
  size: number
  /** What race and traits always add to a save, `saves`, `initiative`, `ac`, `concentration`, `sr` or `hp`. */
  bonuses: Modifier[]
  concentrationRanks: number
  /** Undefined if the file has no equipment. */
  worn?: Worn[]
  /** Armour and shields that are worn, but whose figures are not known. */
  strangeArmour: string[]
}

const COUNTED_FEATS = [
  ...Object.values(d20.SAVES).map(({ feat }) => feat),
  ...Object.values(APTITUDES),
  'Improved Initiative',
  'Toughness',
  'Skill Focus',
  'Divine Grace',
  'Evasion',
  'Improved Evasion',
]

/** Whether the totals hold it by its name. Before Pathfinder, Dodge is against one foe alone. */
export const isCountedFeat = (name: string, edition: d20.Edition): boolean =>
  hasName(edition === 'Pathfinder' ? [...COUNTED_FEATS, 'Dodge'] : COUNTED_FEATS, name)

/** Of bonuses of one type, only the largest counts. */
export function sumTo(bonuses: Modifier[], ...stats: string[]): number {
  const bearing = bonuses.filter(({ stat }) => stats.includes(stat))
  // Each has a source of its own, so that only its type can keep it from stacking.
  const terms = stacked(bearing.map((one, at) => ({ ...one, source: String(at) })))
  return total(terms.map(([amount, , isStruck]) => (isStruck ? 0 : amount)))
}

export const levelsOf = ({ classes }: Pick<Build, 'classes'>): number =>
  total(classes.map(({ level }) => level))
const levelIn = ({ classes }: Build, name: string): number => findNamed(classes, name)?.level ?? 0
const featBonus = ({ feats }: Build, feat: string, bonus: number): number =>
  findNamed(feats, feat) ? bonus : 0
const wornModifiers = ({ worn = [] }: Build): Modifier[] => worn.flatMap(({ modifiers }) => modifiers)

/** A score's modifier with its items, for what a sheet does not move with the score, such as divine grace. */
export const wornBonus = (build: Build, ability: 'dex' | 'con' | 'wis' | 'cha'): number =>
  modifier(build.scores[ability] + sumTo(wornModifiers(build), ability))

function saveOf(build: Build, save: d20.Save): number {
  const { classes, scores, edition, bonuses } = build
  const { ability, feat } = d20.SAVES[save]
  const hasGrace = levelIn(build, 'Paladin') >= d20.divineGraceLevel(edition)
  return total([
    ...classes.map((one) => d20.baseSave(save, one, edition)),
    modifier(scores[ability]),
    hasGrace ? Math.max(0, wornBonus(build, 'cha')) : 0,
    sumTo(bonuses, save, 'saves'),
    featBonus(build, feat, 2),
  ])
}

/** Every sheet needs a Fortitude, so that alone is guessed for a class that is not known. */
function savesOf(build: Build): Finding {
  const unknown = build.classes
    .filter(({ name, good }) => !good && !d20.isCoreClass(name))
    .map(({ name }) => name)
  const prestige = build.classes.map(({ name }) => name).filter(d20.isPrestigeClass)
  return {
    sheet: {
      fortitude: saveOf(build, 'fortitude'),
      ...(unknown.length === 0 && { reflex: saveOf(build, 'reflex'), will: saveOf(build, 'will') }),
    },
    notes: [
      ...noteOn(
        unknown,
        (list) => `A poor Fortitude save was assumed for ${list}, and Reflex and Will were not worked out.`,
      ),
      ...noteOn(prestige, (list) => `No special ability of ${list} is in the totals.`),
    ],
  }
}

function monksArmour(build: Build): number {
  const level = levelIn(build, 'Monk')
  if (level === 0 || wornModifiers(build).some(({ stat }) => stat === 'failure')) return 0
  return Math.max(0, wornBonus(build, 'wis')) + Math.floor(level / (build.edition === 'Pathfinder' ? 4 : 5))
}

function armourOf(build: Build): Finding {
  const { scores, size, bonuses, worn = [], strangeArmour, edition } = build
  if (strangeArmour.length > 0)
    return {
      sheet: {},
      notes: noteOn(
        strangeArmour,
        (list) => `AC and spell failure were not worked out, as the figures of ${list} are not known.`,
      ),
    }
  const maxDex = worn.reduce((least, one) => Math.min(least, one.maxDex ?? Infinity), Infinity)
  const overMax = Math.max(0, wornBonus(build, 'dex') - maxDex)
  const ofTypes = (...types: string[]): number =>
    sumTo(
      bonuses.filter(({ type = '' }) => types.includes(type)),
      'ac',
    )
  const dodgeFeat = edition === 'Pathfinder' ? featBonus(build, 'Dodge', 1) : 0
  const standing = 10 + size + monksArmour(build) + sumTo(bonuses, 'ac')
  const ac = standing + modifier(scores.dex) - overMax + dodgeFeat
  return {
    sheet: {
      ac,
      touch: ac - ofTypes('armor', 'shield', 'natural'),
      flatFooted: standing - ofTypes('dodge') + Math.min(0, modifier(scores.dex)),
      failure: 0,
    },
    notes: [
      ...notesIf(
        overMax > 0,
        `AC is ${overMax} lower for the armour’s limit on Dex, even if it is taken off.`,
      ),
      ...notesIf(!build.worn, 'The file lists no equipment, so AC is without armour.'),
    ],
  }
}

function concentrationOf({ scores, edition, feats, bonuses, concentrationRanks: ranks }: Build): Finding {
  const focus = hasName(d20.choicesFor(feats, 'Skill Focus'), 'Concentration')
    ? d20.skillFocus(edition, ranks)
    : 0
  return {
    sheet: {
      concentration: Math.floor(ranks) + modifier(scores.con) + focus + sumTo(bonuses, 'concentration'),
    },
    notes: [
      ...notesIf(ranks % 1 > 0, `${ranks} ranks of Concentration count as ${Math.floor(ranks)}.`),
      ...notesIf(
        edition === 'Pathfinder',
        'Pathfinder has no Concentration skill, so it is the Con modifier.',
      ),
    ],
  }
}

function resistanceOf(build: Build): number {
  const monk = levelIn(build, 'Monk')
  return Math.max(monk >= 13 ? monk + 10 : 0, sumTo(build.bonuses, 'sr'))
}

export function classDefences(build: Build): string[] {
  const isEdition30 = build.edition === '3.0'
  if (levelIn(build, 'Monk') >= 9 || findNamed(build.feats, 'Improved Evasion')) return ['improved evasion']
  const evades =
    levelIn(build, 'Rogue') >= 2 ||
    levelIn(build, 'Monk') >= (isEdition30 ? 1 : 2) ||
    (!isEdition30 && levelIn(build, 'Ranger') >= 9)
  return evades ? ['evasion'] : []
}

/** Hit points beyond the dice and Con. */
export const extraHitPoints = (build: Build): number =>
  d20.choicesFor(build.feats, 'Toughness').length * d20.toughness(build.edition, levelsOf(build)) +
  sumTo(build.bonuses, 'hp')

export function totalsOf(build: Build): Finding[] {
  const { scores, bonuses, edition, worn } = build
  const sr = resistanceOf(build)
  return [
    {
      sheet: {
        ...scores,
        initiative:
          modifier(scores.dex) + featBonus(build, 'Improved Initiative', 4) + sumTo(bonuses, 'initiative'),
        ...(sr > 0 && { sr }),
        ...(worn && { worn: worn.map(wornWords) }),
      },
      notes: [`Totals were worked out by the core ${edition} rules.`],
    },
    savesOf(build),
    armourOf(build),
    concentrationOf(build),
    ...castingOf(build),
  ]
}
