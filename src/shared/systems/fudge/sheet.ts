import { refuse, type Refusal } from '../../base/refusal'
import { oneOf } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import type { Sheet } from '../../engine/sheets/sheet'
import type { Understood } from '../../kernel/column'
import type { Table } from '../../kernel/table'
import { NO_D20_FIELDS } from '../../world/creatures/abilities'
import { setReserve } from '../../world/health/reconcile'
import { given } from '../../world/sheets/sheet'
import { spellKey, spellNames } from '../../world/spells/catalogue'
import { artName, findArt, withForge } from './arts'
import { ASPECTS, type Aspect, type FudgeMagic, type Mage } from './model'
import { STUDY_HOLDS } from './study'

export const FUDGE_MAGE = 'Fudge mage'

export const newFudgeMagic = (): FudgeMagic => ({
  system: 'fudge',
  thaumatology: 0,
  endurance: 0,
  maxEndurance: 0,
  rested: 0,
  components: 0,
  aspects: [],
  spells: [],
  arts: [],
  recent: [],
})

export function fudgeClaim(
  campaign: Campaign,
  { classes = [], thaumatology, endurance, maxEndurance, arts }: Sheet,
): number {
  const called = (pattern: RegExp): boolean => classes.some(({ name }) => pattern.test(name))
  if (called(/\bfudge\b/i) || thaumatology) return 2
  // An Endurance of 0 is Fair at a Fudge table. Elsewhere it only fills a cell.
  const byZero = (endurance ?? maxEndurance) === 0 ? campaign.system === 'fudge' : thaumatology === 0
  const hinted = classes.length === 0 && ([endurance, maxEndurance, arts?.length].some(Boolean) || byZero)
  return hinted || (campaign.system === 'fudge' && called(/\b(mage|wizard|sorcerer|witch)\b/i)) ? 1 : 0
}

/** Terrible. An Endurance below it can only be fatigue. */
const LEAST_TRAIT = -3

export const usualMage = (_: Campaign, { endurance }: Sheet): Sheet => ({
  classes: [{ name: FUDGE_MAGE }],
  int: 1,
  thaumatology: 3,
  maxEndurance: endurance !== undefined && endurance >= LEAST_TRAIT ? endurance : 2,
  components: 200,
})

/** Spells bring the book aspect, and arts the spontaneous one. */
export const impliedAspects = ({ spells, arts }: Sheet): Aspect[] =>
  ASPECTS.filter((aspect) => (aspect === 'book' ? spells : arts)?.length)

/** A file may come from a campaign that has renamed an art. */
export function salvageFudgeSheet({ rules }: Campaign, sheet: Sheet): Understood {
  const isKnown = (typed: string): boolean => findArt(rules.fudge, typed) !== undefined
  const unknown = sheet.arts?.filter((typed) => !isKnown(typed)) ?? []
  if (unknown.length === 0) return { sheet, notes: [] }
  return {
    sheet: { ...sheet, arts: sheet.arts?.filter(isKnown), aspects: sheet.aspects ?? impliedAspects(sheet) },
    notes: unknown.map(
      (art) => `“${art}” is not an art here, and is left out. Give ${oneOf(rules.fudge.artNames)}.`,
    ),
  }
}

export const fudgeDoubts = (_: Campaign, __: Sheet, { name, magic }: Mage): string[] =>
  magic.aspects.length === 0
    ? [`${name} has neither aspect, and cannot cast until given spells or arts.`]
    : []

function writeEndurance(
  table: Table,
  mage: Mage,
  { endurance, maxEndurance = mage.magic.maxEndurance }: Sheet,
): Refusal | undefined {
  const { magic } = mage
  if (endurance !== undefined && endurance > maxEndurance)
    return refuse(
      'range',
      `Endurance ${endurance} is above the maximum of ${maxEndurance}. Raise Max endurance.`,
      'endurance',
    )
  magic.maxEndurance = maxEndurance
  if (endurance !== undefined) setReserve(table, mage, endurance)
  if (endurance === maxEndurance) magic.rested = 0
  return undefined
}

export function writeFudgeSheet(table: Table, mage: Mage, sheet: Sheet): Refusal | undefined {
  const { campaign } = table
  const { magic } = mage
  const rules = campaign.rules.fudge
  Object.assign(magic, given(sheet, 'thaumatology', 'components'))
  const unknown = sheet.arts?.find((typed) => findArt(rules, typed) === undefined)
  if (unknown !== undefined)
    return refuse('unknownArt', `“${unknown}” is not an art. Give ${oneOf(rules.artNames)}.`, 'arts')
  if (sheet.arts) magic.arts = withForge(sheet.arts.flatMap((typed) => findArt(rules, typed) ?? []))
  if (sheet.spells) {
    const studied = new Map(magic.spells.map(({ name, studiedUntil }) => [spellKey(name), studiedUntil]))
    magic.spells = spellNames(campaign, sheet.spells).map((name) => ({
      name,
      studiedUntil: studied.get(spellKey(name)) ?? campaign.clock + STUDY_HOLDS,
    }))
  }
  const aspects = sheet.aspects ?? [...magic.aspects, ...impliedAspects(sheet)]
  magic.aspects = ASPECTS.filter((aspect) => aspects.includes(aspect))
  return writeEndurance(table, mage, sheet)
}

export function readFudgeSheet(campaign: Campaign, { magic }: Mage): Sheet {
  const { thaumatology, endurance, maxEndurance, components } = magic
  return {
    ...NO_D20_FIELDS,
    level: undefined,
    thaumatology,
    endurance,
    maxEndurance,
    components,
    spells: magic.spells.map(({ name }) => name),
    arts: magic.arts.map((art) => artName(campaign.rules.fudge, art)),
    aspects: [...magic.aspects],
  }
}
