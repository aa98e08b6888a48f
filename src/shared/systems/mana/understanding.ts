import { modifier, skillKey } from '../../base/d20'
import { didYouMean } from '../../base/names'
import { signed } from '../../base/words'
import type { Campaign } from '../../engine/campaign'
import type { Sheet } from '../../engine/sheets/sheet'
import type { Understood } from '../../kernel/column'
import { levelOf } from '../../world/creatures/body'
import { classesOn } from '../../world/sheets/write-sheet'
import { isKnownClass } from './class-names'
import { callingsOf, castingSkills } from './classes'
import { usualSheet } from './usual'
import { understandClasses } from './written-classes'

const SPELLCRAFT = 'Spellcraft'

/** A Spellcraft column holds ranks, unless it has a sign or is more than the level allows. */
function understandSpellcraft(campaign: Campaign, { spellcraft, ...sheet }: Sheet, had: Sheet): Understood {
  if (!spellcraft) return { sheet, notes: [] }
  const { figure, hasSign } = spellcraft
  const classes = classesOn(sheet, classesOn(had))
  const skills = castingSkills(campaign.rules.mana, { classes })
  if (skills.length === 0) return { sheet, notes: [] }
  if (sheet.ranks !== undefined || !skills.some((skill) => skillKey(skill) === skillKey(SPELLCRAFT))) {
    const why = sheet.ranks === undefined ? 'it is not the casting skill' : 'Ranks is given'
    return { sheet, notes: [`Spellcraft ${figure} is left out, as ${why}.`] }
  }
  const most = levelOf({ classes }) + 3
  if (!hasSign && figure <= most) {
    const ranks = [{ skill: SPELLCRAFT, ranks: Math.max(0, figure) }]
    return { sheet: { ...sheet, ranks }, notes: [`Spellcraft ${figure} is read as ranks, without Int.`] }
  }
  const fromInt = modifier(sheet.int ?? had.int ?? usualSheet(campaign, sheet).int ?? 10)
  const ranks = Math.max(0, Math.min(most, figure - fromInt - (sheet.castingBonus ?? 0)))
  const castingBonus = figure - fromInt - ranks
  const bonus = castingBonus === 0 ? '' : `, and a casting bonus of ${signed(castingBonus)}`
  return {
    sheet: { ...sheet, ranks: [{ skill: SPELLCRAFT, ranks }], castingBonus },
    notes: [
      `Spellcraft ${signed(figure)} is read as a total: ${ranks} ranks, ${signed(fromInt)} for Int${bonus}.`,
    ],
  }
}

export function understandManaSheet(campaign: Campaign, written: Sheet, had: Sheet): Understood {
  const rules = campaign.rules.mana
  const classed = understandClasses(campaign, written)
  const { sheet, notes } = understandSpellcraft(campaign, classed.sheet, had)
  const casters = rules.classes.map(({ name }) => name)
  const unknown = (sheet.classes ?? [])
    .filter(({ name, advances }) => !advances?.length && !isKnownClass(rules, name))
    .map(
      ({ name }) =>
        `“${name}” gives no mana.${didYouMean(name, casters) || ' If it casts, add it to the house rules.'}`,
    )
  return { sheet, notes: [...classed.notes, ...unknown, ...notes] }
}

/** A file may come from a campaign with classes of its own, and with the mana that they gave. */
export function salvageManaSheet(campaign: Campaign, sheet: Sheet): Understood {
  const rules = campaign.rules.mana
  const unknown = (sheet.classes ?? []).map(({ name }) => name).filter((name) => !isKnownClass(rules, name))
  if (unknown.length === 0) return { sheet, notes: [] }
  const notes: string[] = []
  const classes = sheet.classes?.map((one) => {
    const lost = one.advances?.find((name) => unknown.includes(name))
    if (lost === undefined) return one
    notes.push(`${one.name} cannot advance “${lost}” here.`)
    return { ...one, advances: one.advances?.filter((name) => !unknown.includes(name)) }
  })
  const { mana, maxMana, ...rest } = { ...sheet, classes }
  if (!(maxMana ?? mana) || callingsOf(rules, { classes: classesOn(rest) }).length > 0)
    return { sheet: { ...sheet, classes }, notes }
  const figures = [mana, maxMana].filter((one) => one !== undefined).join('/')
  return {
    sheet: rest,
    notes: [...notes, `Mana ${figures} is left out. Import again once the class is added.`],
  }
}
