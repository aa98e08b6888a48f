/** A PCGen character. It stores choices and dice but no totals, so those are worked out by the core rules. */
import { modifier, skillKey } from '@shared/base/d20'
import { total } from '@shared/base/explained'
import { findNamed, sameName } from '@shared/base/names'
import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import { allOf, capitalised, signed } from '@shared/base/words'
import { ABILITIES, type Ability } from '@shared/world/creatures/abilities'
import {
  castingRanks,
  classesHeld,
  defencesHeld,
  featsHeld,
  isMagicFeat,
  notesIf,
  oneCharacter,
  racialDefences,
  spellsHeld,
  type ClassLevel,
  type Finding,
} from './d20-character'
import * as d20 from './d20-rules'
import { parsePcgen, type PcgenFile } from './pcgen-file'
import type { Reading } from './reading'

interface Feat {
  name: string
  /** What it was taken for, such as the skills of Skill Focus: one entry for each time. */
  choices: string[]
  isMetamagic: boolean
}

/** The choices that the totals follow from. */
interface Build {
  file: PcgenFile
  edition: d20.Edition
  race: string
  classes: ClassLevel[]
  scores: d20.Scores
  feats: Feat[]
}

const FIGURES = { STAT: 'SCORE', CLASS: 'LEVEL', CLASSABILITIESLEVEL: 'HITPOINTS', SKILL: 'RANKS' }

const single = (file: PcgenFile, tag: string): string => file(tag)[0]?.value ?? ''

const storedScore = (file: PcgenFile, ability: string): string | undefined =>
  file('STAT')
    .find(({ value }) => sameName(value, ability))
    ?.all('SCORE')[0]

function checkFigures(source: string, file: PcgenFile): Refusal | undefined {
  for (const [opening, tag] of Object.entries(FIGURES)) {
    const line = file(opening).find(({ all }) => all(tag).some((value) => !/^-?\d{1,9}(\.\d+)?$/.test(value)))
    if (line) return refuse('pcgen', `${source}, line ${line.number}: ${tag} is not a number.`)
  }
  const missing = d20.NEEDED_SCORES.find((ability) => storedScore(file, ability) === undefined)
  return missing && refuse('pcgen', `${source} has no ${capitalised(missing)} score. It may be cut off.`)
}

function editionOf(file: PcgenFile): d20.Edition {
  const mode = single(file, 'GAMEMODE')
  if (/pathfinder/i.test(mode)) return 'Pathfinder'
  return mode === '3e' ? '3.0' : '3.5'
}

/** Old files give feats lines of their own; newer ones list them among other abilities. */
const featsOf = (file: PcgenFile): Feat[] =>
  [...file('FEAT'), ...file('ABILITY').filter(({ all }) => sameName(all('CATEGORY')[0] ?? '', 'feat'))].map(
    ({ value, all }) => ({
      name: all('KEY')[0] ?? value,
      choices: (all('APPLIEDTO')[0] ?? '').split(','),
      isMetamagic: all('TYPE').some((types) => /\bmetamagic\b/i.test(types)),
    }),
  )

/** Stored scores include increases by level, but not the race's adjustments. */
function scoresOf(
  file: PcgenFile,
  race: string,
  edition: d20.Edition,
): { scores: d20.Scores; notes: string[] } {
  const racial = d20.racialAdjustments(race, edition)
  // In Pathfinder some races choose theirs, which is kept as an ability such as "+2 Wisdom".
  const chosen = file('ABILITY').flatMap(({ all }) => /^\+2 (\w{3})\w+$/.exec(all('KEY')[0] ?? '')?.[1] ?? [])
  const adjustment = (ability: Ability): number =>
    (racial?.[ability] ?? 0) + (chosen.some((one) => sameName(one, ability)) ? 2 : 0)
  const score = (ability: Ability): number => Number(storedScore(file, ability)) + adjustment(ability)
  const hasStr = storedScore(file, 'str') !== undefined
  const applied = ABILITIES.filter(adjustment).map((one) => `${capitalised(one)} ${signed(adjustment(one))}`)
  return {
    scores: {
      ...(hasStr && { str: score('str') }),
      dex: score('dex'),
      con: score('con'),
      int: score('int'),
      wis: score('wis'),
      cha: score('cha'),
    },
    notes: [
      ...notesIf(applied.length > 0, `${allOf(applied)} applied for the race, ${race}.`),
      ...notesIf(!hasStr, 'The file gives no Str score.'),
      ...notesIf(!racial, `The race “${race}” is not known, so add its adjustments by hand.`),
    ],
  }
}

/** The best of a skill and its kinds, such as "Perform (Dance)". Each class buys its ranks apart. */
const ranksIn = (file: PcgenFile, skill: string): number =>
  file('SKILL')
    .filter(({ value }) => [value, value.split('(')[0] ?? ''].map(skillKey).includes(skillKey(skill)))
    .reduce((best, { all }) => Math.max(best, total(all('RANKS').map(Number))), 0)

const choicesFor = ({ feats }: Build, feat: string): string[] =>
  feats.filter(({ name }) => sameName(name, feat)).flatMap(({ choices }) => choices)

const featBonus = (build: Build, feat: string, bonus: number): number =>
  choicesFor(build, feat).length > 0 ? bonus : 0

function saveOf(build: Build, save: d20.Save): number {
  const { classes, scores, edition, race } = build
  const { ability, feat } = d20.SAVES[save]
  const hasGrace = (findNamed(classes, 'Paladin')?.level ?? 0) >= d20.divineGraceLevel(edition)
  return total([
    ...classes.map((one) => d20.baseSave(save, one, edition)),
    modifier(scores[ability]),
    hasGrace ? Math.max(0, modifier(scores.cha)) : 0,
    d20.raceKey(race) === 'halfling' ? 1 : 0,
    featBonus(build, feat, 2),
  ])
}

/** Every sheet needs a Fortitude, so that alone is guessed for a class that is not known. */
function savesOf(build: Build): Finding {
  const names = build.classes.map(({ name }) => name)
  const unknown = names.filter((name) => !d20.isCoreClass(name))
  const prestige = names.filter(d20.isPrestigeClass)
  return {
    sheet: {
      fortitude: saveOf(build, 'fortitude'),
      ...(unknown.length === 0 && { reflex: saveOf(build, 'reflex'), will: saveOf(build, 'will') }),
    },
    notes: [
      ...notesIf(
        unknown.length > 0,
        `A poor Fortitude save was assumed for ${allOf(unknown)}, and Reflex and Will were not worked out.`,
      ),
      ...notesIf(prestige.length > 0, `No special ability of ${allOf(prestige)} is in the totals.`),
    ],
  }
}

/** Each level of a prestige class keeps what it advanced, as in `ADD:[SPELLCASTER:ANY|CHOICE:Wizard]`. */
const choicesAtLevels = (file: PcgenFile, className: string): string[] =>
  file('CLASSABILITIESLEVEL')
    .filter(({ value }) => sameName(value.replace(/=\d+$/, ''), className))
    .flatMap(({ all }) => all('CHOICE'))

function concentrationOf(build: Build): Finding {
  const { file, scores, edition } = build
  const ranks = ranksIn(file, 'Concentration')
  const hasFocus = choicesFor(build, 'Skill Focus').some((skill) => sameName(skill, 'Concentration'))
  return {
    sheet: {
      concentration: Math.floor(ranks) + modifier(scores.con) + (hasFocus ? d20.skillFocus(edition) : 0),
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

/** The file keeps each level's die alone. Con is added to it, and no level gives less than 1. */
function hitPointsOf(build: Build): Finding {
  const dice = build.file('CLASSABILITIESLEVEL').flatMap(({ all }) => all('HITPOINTS').map(Number))
  const levels = total(build.classes.map(({ level }) => level))
  if (dice.length === 0 || dice.length < levels)
    return { sheet: {}, notes: ['The file does not give hit points for every level, so none were read.'] }
  const rolled = total(dice.map((die) => Math.max(1, die + modifier(build.scores.con))))
  const toughness = choicesFor(build, 'Toughness').length * d20.toughness(build.edition, levels)
  return { sheet: { maxHp: rolled + toughness }, notes: [] }
}

/** Spell Focus is one line for all of its schools, and on a sheet one feat for each. */
function namesOnSheet({ name, choices }: Feat): string[] {
  const named = choices.map((choice) => `${name} (${choice.trim()})`).filter(isMagicFeat)
  return choices.some(Boolean) && named.length > 0 ? named : [name]
}

function magicOf({ file, feats }: Build): Finding[] {
  const metamagic = feats.filter(({ isMetamagic }) => isMetamagic).map(({ name }) => name)
  const spells = file('SPELLNAME')
  const cast = spells.filter(({ all }) => !all('BOOK').includes('Innate'))
  return [
    castingRanks((skill) => ranksIn(file, skill)),
    spellsHeld(cast.map(({ value }) => value)),
    featsHeld(feats.flatMap(namesOnSheet), (feat) => metamagic.includes(feat) || isMagicFeat(feat)),
    {
      sheet: { domains: file('DOMAIN').map(({ value }) => value) },
      notes: notesIf(cast.length < spells.length, 'Spell-like abilities were left out.'),
    },
  ]
}

function namesOf(source: string, file: PcgenFile): Finding {
  const [name, player] = [single(file, 'CHARACTERNAME'), single(file, 'PLAYERNAME')]
  return {
    sheet: { name: name || source.replace(/\.pcg$/i, ''), ...(player && { player }) },
    notes: notesIf(!name, 'The character has no name, so the file’s was used.'),
  }
}

export function readPcgen(source: string, text: string): Reading | Refusal {
  const file = parsePcgen(source, text)
  if (isRefusal(file)) return file
  const halt = checkFigures(source, file)
  if (halt) return halt
  const edition = editionOf(file)
  const race = single(file, 'RACE')
  const { scores, notes } = scoresOf(file, race, edition)
  const classes = file('CLASS')
    .map(({ value, all }) => ({ name: value, level: Number(all('LEVEL')[0] ?? 0) }))
    .filter(({ level }) => level > 0)
  if (classes.length === 0) return refuse('pcgen', `${source} has no class levels. It may be cut off.`)
  const build: Build = { file, edition, race, classes, scores, feats: featsOf(file) }
  return oneCharacter(source, [
    namesOf(source, file),
    classesHeld(classes, (prestige) => choicesAtLevels(file, prestige)),
    { sheet: scores, notes },
    {
      sheet: { initiative: modifier(scores.dex) + featBonus(build, 'Improved Initiative', 4) },
      notes: [
        `Totals were worked out by the core ${edition} rules, without magic items or templates.`,
        'The file gives no AC, spell resistance or spell failure.',
      ],
    },
    savesOf(build),
    defencesHeld(racialDefences(race)),
    concentrationOf(build),
    hitPointsOf(build),
    ...magicOf(build),
  ])
}
