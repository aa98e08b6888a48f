/** What feats and training add to the casting skill, beyond its ranks. */
import { skillKey } from '@shared/base/d20'
import { total } from '@shared/base/explained'
import { findNamed } from '@shared/base/names'
import { allOf, signed } from '@shared/base/words'
import { castingRanks, CORE_CASTERS, notesIf, type CastingSkill, type Finding } from './d20-character'
import { choicesFor, skillFeat, skillFocus, type ClassLevel, type Edition, type Feat } from './d20-rules'

export interface Training {
  edition: Edition
  classes: ClassLevel[]
  feats: Feat[]
  ranksIn: (skill: CastingSkill) => number
}

/** The feats that add 2 to a casting skill. */
export const APTITUDES: Partial<Record<CastingSkill, string>> = {
  Spellcraft: 'Magical Aptitude',
  'Wilderness Lore': 'Self-Sufficient',
}

const CLASS_SKILL_BONUS = 3

/** Whether it is that skill or a kind of it, such as "Perform (Dance)". */
export const isSkill = (written: string, skill: string): boolean =>
  [written, written.split('(')[0] ?? ''].map(skillKey).includes(skillKey(skill))

function bonusesTo(skill: CastingSkill, { edition, feats, ranksIn }: Training): [number, string][] {
  const ranks = ranksIn(skill)
  const aptitude = APTITUDES[skill]
  const bonuses: [number, string][] = []
  if (edition === 'Pathfinder' && ranks > 0) bonuses.push([CLASS_SKILL_BONUS, 'a class skill'])
  if (choicesFor(feats, 'Skill Focus').some((chosen) => isSkill(chosen, skill)))
    bonuses.push([skillFocus(edition, ranks), 'Skill Focus'])
  if (aptitude && findNamed(feats, aptitude)) bonuses.push([skillFeat(2, edition, ranks), aptitude])
  return bonuses
}

/** A sheet has one Casting bonus, which goes by the highest casting class. Without any, the GM's is left alone. */
function castingBonus(training: Training): Finding {
  const skills = training.classes
    .toSorted((a, b) => b.level - a.level)
    .flatMap(({ name }) => findNamed(CORE_CASTERS, name)?.skill ?? [])
  const [skill] = skills
  if (!skill) return { sheet: {}, notes: [] }
  const sumFor = (one: CastingSkill): number => total(bonusesTo(one, training).map(([amount]) => amount))
  const bonus = sumFor(skill)
  const causes = allOf(bonusesTo(skill, training).map(([, cause]) => cause))
  return {
    sheet: bonus > 0 ? { castingBonus: bonus } : {},
    notes: [
      ...notesIf(bonus > 0, `Casting bonus ${signed(bonus)} is that of ${skill}, for ${causes}.`),
      ...[...new Set(skills)].flatMap((other) =>
        notesIf(
          sumFor(other) !== bonus,
          `${other} should have ${signed(sumFor(other))}, but a sheet has one Casting bonus.`,
        ),
      ),
    ],
  }
}

export const castingOf = (training: Training): Finding[] => [
  castingRanks(training.ranksIn),
  castingBonus(training),
]
