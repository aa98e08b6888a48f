/** A PCGen character. It stores choices and dice but no totals, so those are worked out by the core rules. */
import { modifier } from '@shared/base/d20'
import { total } from '@shared/base/explained'
import { hasName, sameName } from '@shared/base/names'
import { isRefusal, refuse, type Refusal } from '@shared/base/refusal'
import { capitalised, signed } from '@shared/base/words'
import { ABILITIES, type Ability } from '@shared/world/creatures/abilities'
import type { Modifier } from '@shared/world/creatures/modifiers'
import { isSkill } from './d20-casting'
import {
  classesHeld,
  defencesHeld,
  featsHeld,
  INSTEAD,
  isMagicFeat,
  noteOn,
  notesIf,
  oneCharacter,
  racialDefences,
  spellsHeld,
  uncounted,
  type Finding,
} from './d20-character'
import * as d20 from './d20-rules'
import { classDefences, extraHitPoints, levelsOf, totalsOf, type Build } from './d20-totals'
import { isInFeatCategory, keyOf, parsePcgen, type PcgenFile, type PcgenLine } from './pcgen-file'
import { gearOf } from './pcgen-gear'
import { isFavouredHitPoint, uncountedIn } from './pcgen-uncounted'
import type { Reading } from './reading'

interface Feat extends d20.Feat {
  isMetamagic: boolean
}

/** PCGen's game modes whose figures mean something else. */
const OTHER_GAMES = /^([45]e|pathfinder_?2|starfinder|saga)/i

/** For each kind of line, the tag in it that must be a number. */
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

/** One for each time that it was taken, even where there is nothing to choose. */
const choicesOn = ({ all }: PcgenLine): string[] => (all('APPLIEDTO')[0] ?? '').split(',')

/** Old files give feats lines of their own; newer ones list them among other abilities. */
const featsOf = (file: PcgenFile): Feat[] =>
  [...file('FEAT'), ...file('ABILITY').filter(isInFeatCategory)].map((line) => ({
    name: keyOf(line),
    choices: choicesOn(line),
    isMetamagic: line.all('TYPE').some((types) => /\bmetamagic\b/i.test(types)),
  }))

const applied = (adjustments: d20.Adjustments, cause: string): string[] =>
  noteOn(
    ABILITIES.flatMap((one) => (adjustments[one] ? `${capitalised(one)} ${signed(adjustments[one])}` : [])),
    (list) => `${list} applied for ${cause}.`,
  )

/** In Pathfinder some races choose theirs, which is kept as an ability such as "+2 Wisdom". */
function withChosen(file: PcgenFile, racial: d20.Adjustments = {}): d20.Adjustments {
  const chosen = file('ABILITY').flatMap(({ all }) => /^\+2 (\w{3})\w+$/.exec(all('KEY')[0] ?? '')?.[1] ?? [])
  return Object.fromEntries(
    ABILITIES.map((one) => [one, (racial[one] ?? 0) + (hasName(chosen, one) ? 2 : 0)]),
  )
}

/** Stored scores include increases by level, but neither race nor age. `AGESET` tells only which kits were offered. */
function scoresOf(
  file: PcgenFile,
  race: string,
  edition: d20.Edition,
): { scores: d20.Scores; notes: string[] } {
  const core = d20.racialAdjustments(race, edition)
  const racial = withChosen(file, core)
  const age = Number(single(file, 'AGE'))
  const aged = d20.ageAdjustments(race, age)
  const score = (ability: Ability): number => {
    const young = Number(storedScore(file, ability)) + (racial[ability] ?? 0)
    return Math.max(Math.min(1, young), young + (aged[ability] ?? 0))
  }
  const hasStr = storedScore(file, 'str') !== undefined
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
      ...applied(racial, `the race, ${race}`),
      ...applied(aged, `the age, ${age}`),
      ...notesIf(!hasStr, 'The file gives no Str score.'),
      ...notesIf(!core, `The race “${race}” is not known, so add its adjustments, size and age by hand.`),
    ],
  }
}

/** The best of a skill and its kinds. Each class buys its ranks apart. */
const ranksIn = (file: PcgenFile, skill: string): number =>
  file('SKILL')
    .filter(({ value }) => isSkill(value, skill))
    .reduce((best, { all }) => Math.max(best, total(all('RANKS').map(Number))), 0)

const bonusesOf = (file: PcgenFile, race: string): Modifier[] => [
  { stat: 'saves', amount: d20.raceKey(race) === 'halfling' ? 1 : 0 },
  { stat: 'hp', amount: file('ABILITY').filter(isFavouredHitPoint).flatMap(choicesOn).length },
]

/** Each level of a prestige class keeps what it advanced, as in `ADD:[SPELLCASTER:ANY|CHOICE:Wizard]`. */
const choicesAtLevels = (file: PcgenFile, className: string): string[] =>
  file('CLASSABILITIESLEVEL')
    .filter(({ value }) => sameName(value.replace(/=\d+$/, ''), className))
    .flatMap(({ all }) => all('CHOICE'))

/** The file keeps each level's die alone. Con is added to it, and no level gives less than 1. */
function hitPointsOf(file: PcgenFile, build: Build): Finding {
  const dice = file('CLASSABILITIESLEVEL').flatMap(({ all }) => all('HITPOINTS').map(Number))
  if (dice.length === 0 || dice.length < levelsOf(build))
    return { sheet: {}, notes: ['The file does not give hit points for every level, so none were read.'] }
  const rolled = total(dice.map((die) => Math.max(1, die + modifier(build.scores.con))))
  return { sheet: { maxHp: rolled + extraHitPoints(build) }, notes: [] }
}

/** Spell Focus is one line for all of its schools, and on a sheet one feat for each. */
function namesOnSheet({ name, choices }: Feat): string[] {
  const named = choices.map((choice) => `${name} (${choice.trim()})`).filter(isMagicFeat)
  return choices.some(Boolean) && named.length > 0 ? named : [name]
}

function magicOf(file: PcgenFile, feats: Feat[]): Finding[] {
  const metamagic = feats.filter(({ isMetamagic }) => isMetamagic).map(({ name }) => name)
  const spells = file('SPELLNAME')
  const cast = spells.filter(({ all }) => !all('BOOK').includes('Innate'))
  return [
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
  const mode = single(file, 'GAMEMODE')
  if (OTHER_GAMES.test(mode))
    return refuse(
      'format',
      `${source} is a PCGen character for ${mode}, and only 3.0, 3.5 and Pathfinder 1 are read. ${INSTEAD}`,
    )
  const halt = checkFigures(source, file)
  if (halt) return halt
  const edition = editionOf(file)
  const race = single(file, 'RACE')
  const { scores, notes } = scoresOf(file, race, edition)
  const classes = file('CLASS')
    .map(({ value, all }) => ({ name: value, level: Number(all('LEVEL')[0] ?? 0) }))
    .filter(({ level }) => level > 0)
  if (classes.length === 0) return refuse('pcgen', `${source} has no class levels. It may be cut off.`)
  const feats = featsOf(file)
  const gear = gearOf(file, edition)
  const build: Build = {
    edition,
    classes,
    scores,
    feats,
    size: d20.isSmallRace(race) ? 1 : 0,
    bonuses: bonusesOf(file, race),
    ranksIn: (skill) => ranksIn(file, skill),
    concentrationRanks: ranksIn(file, 'Concentration'),
    worn: gear.worn,
    strangeArmour: gear.strangeArmour,
  }
  return oneCharacter(source, [
    namesOf(source, file),
    uncounted([...gear.uncounted, ...uncountedIn(file, edition)]),
    classesHeld(classes, (prestige) => choicesAtLevels(file, prestige)),
    { sheet: {}, notes },
    ...totalsOf(build),
    defencesHeld([...racialDefences(race), ...classDefences(build)]),
    hitPointsOf(file, build),
    ...magicOf(file, feats),
  ])
}
