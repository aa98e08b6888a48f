/** A PCGen character. It stores choices and dice but no totals, so those are worked out by the core rules. */
import { modifier, skillKey } from '@shared/base/d20'
import { total } from '@shared/base/explained'
import { findNamed, sameName } from '@shared/base/names'
import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import { allOf, capitalised, signed } from '@shared/base/words'
import { castingRanks, isMagicFeat, notesIf, oneCharacter, spellsHeld, type Finding } from './d20-character'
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
  classes: { name: string; level: number }[]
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
  const missing = d20.ABILITIES.find((ability) => storedScore(file, ability) === undefined)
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
  const adjustment = (ability: keyof d20.Scores): number =>
    (racial?.[ability] ?? 0) + (chosen.some((one) => sameName(one, ability)) ? 2 : 0)
  const score = (ability: keyof d20.Scores): number =>
    Number(storedScore(file, ability)) + adjustment(ability)
  const applied = d20.ABILITIES.filter(adjustment).map(
    (one) => `${capitalised(one)} ${signed(adjustment(one))}`,
  )
  return {
    scores: { dex: score('dex'), con: score('con'), int: score('int'), wis: score('wis'), cha: score('cha') },
    notes: [
      ...notesIf(applied.length > 0, `${allOf(applied)} applied for the race, ${race}.`),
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

function fortitudeOf(build: Build): Finding {
  const { classes, scores, edition, race } = build
  const hasGrace = (findNamed(classes, 'Paladin')?.level ?? 0) >= d20.divineGraceLevel(edition)
  const fortitude = total([
    ...classes.map(d20.baseFortitude),
    modifier(scores.con),
    hasGrace ? Math.max(0, modifier(scores.cha)) : 0,
    d20.raceKey(race) === 'halfling' ? 1 : 0,
    featBonus(build, 'Great Fortitude', 2),
  ])
  const unknown = classes.map(({ name }) => name).filter((name) => !d20.isCoreClass(name))
  return {
    sheet: { fortitude },
    notes: notesIf(unknown.length > 0, `A poor Fortitude save was assumed for ${allOf(unknown)}.`),
  }
}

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

function magicOf({ file, feats }: Build): Finding[] {
  const spells = file('SPELLNAME')
  const cast = spells.filter(({ all }) => !all('BOOK').includes('Innate'))
  return [
    castingRanks((skill) => ranksIn(file, skill)),
    spellsHeld(cast.map(({ value }) => value)),
    {
      sheet: {
        feats: feats
          .filter(({ name, isMetamagic }) => isMetamagic || isMagicFeat(name))
          .map(({ name }) => name),
        domains: file('DOMAIN').map(({ value }) => value),
      },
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
  const { dex, ...abilities } = scores
  return oneCharacter(source, [
    namesOf(source, file),
    { sheet: { classes, ...abilities }, notes },
    {
      sheet: { initiative: modifier(dex) + featBonus(build, 'Improved Initiative', 4) },
      notes: [`Totals were worked out by the core ${edition} rules, without magic items or templates.`],
    },
    fortitudeOf(build),
    concentrationOf(build),
    hitPointsOf(build),
    ...magicOf(build),
  ])
}
