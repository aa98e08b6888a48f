/** An actor of Foundry VTT's Pathfinder 1 system. Only the oldest store totals, so all are worked out from their parts. */
import { modifier } from '@shared/base/d20'
import { total } from '@shared/base/explained'
import { isRefusal, refuse, validate, type Refusal } from '@shared/base/refusal'
import { capitalised } from '@shared/base/words'
import { ABILITIES, ABILITY_NAMES, type Ability } from '@shared/world/creatures/abilities'
import type { Modifier } from '@shared/world/creatures/modifiers'
import {
  classesHeld,
  noteOn,
  notesIf,
  oneCharacter,
  uncounted,
  woundsHeld,
  type Finding,
} from './d20-character'
import type { HeldClass, Save, Scores } from './d20-rules'
import { extraHitPoints, levelsOf, sumTo, totalsOf, wornBonus, type Build } from './d20-totals'
import type { Skill } from './foundry-actor'
import { defencesOf } from './foundry-defences'
import { featNamed, levellessClasses, magicOf, namesOfType, SKILL_KEYS, strayItems } from './foundry-items'
import { actor, type Item, type Values } from './foundry-pf1-actor'
import { changesOf } from './foundry-pf1-changes'
import type { Reading } from './reading'

const SAVE_KEYS: [Save, 'fort' | 'ref' | 'will'][] = [
  ['fortitude', 'fort'],
  ['reflex', 'ref'],
  ['will', 'will'],
]

const SIZE_BONUSES = new Map(
  Object.entries({ fine: 8, dim: 4, tiny: 2, sm: 1, lg: -1, huge: -2, grg: -4, col: -8 }),
)

const USUAL_SCORE = 10

function classOf({ name, level, kind, savingThrows }: Item): HeldClass {
  const rates = SAVE_KEYS.map(([save, key]) => ({ save, rate: savingThrows?.[key]?.value }))
  const isStated = rates.every(({ rate }) => rate === 'high' || rate === 'low')
  const good = rates.filter(({ rate }) => rate === 'high').map(({ save }) => save)
  return { name, level, ...(isStated && { good }), ...(kind && { isPrestige: kind === 'prestige' }) }
}

function scoresOf({ abilities }: Values, bonuses: Modifier[]): Scores {
  const score = (key: Ability): number => {
    const stored = abilities[key]?.value
    return stored ? stored + sumTo(bonuses, key) : USUAL_SCORE
  }
  return {
    ...(abilities.str?.value ? { str: score('str') } : {}),
    dex: score('dex'),
    con: score('con'),
    int: score('int'),
    wis: score('wis'),
    cha: score('cha'),
  }
}

function missingScores({ abilities }: Values): string[] {
  const missing = ABILITIES.filter((key) => key !== 'str' && !abilities[key]?.value)
  return [
    ...notesIf(!abilities.str?.value, 'The file gives no Str score.'),
    ...noteOn(
      missing.map((key) => ABILITY_NAMES[key]),
      (list) => `${USUAL_SCORE} was assumed for ${list}, which the file lacks.`,
    ),
  ]
}

/** What was typed on the actor's own sheet. */
const ownBonuses = ({ attributes: { hp, init, naturalAC, savingThrows, sr } }: Values): Modifier[] => [
  { stat: 'hp', amount: hp?.base ?? 0 },
  { stat: 'initiative', amount: init?.value ?? 0 },
  { stat: 'ac', type: 'natural', amount: naturalAC ?? 0 },
  { stat: 'sr', amount: Number(sr?.formula) || 0 },
  ...SAVE_KEYS.map(([stat, key]) => ({ stat, amount: savingThrows[key]?.base ?? 0 })),
]

function uncountedOn({ abilities, attributes, traits }: Values): string[] {
  const { conditions, energyDrain, sr, hp } = attributes
  const harmed = ABILITIES.filter((key) =>
    [abilities[key]?.damage, abilities[key]?.drain, abilities[key]?.userPenalty].some(Boolean),
  )
  return [
    ...harmed.map((key) => `harm to ${ABILITY_NAMES[key]}`),
    ...Object.entries(conditions ?? {}).flatMap(([name, isOn]) => (isOn ? capitalised(name) : [])),
    ...notesIf(Boolean(energyDrain), 'negative levels'),
    ...notesIf(Boolean(hp?.temp), 'temporary hit points'),
    ...notesIf(Boolean(hp?.nonlethal), 'nonlethal damage'),
    ...notesIf(Number.isNaN(Number(sr?.formula ?? 0)), 'spell resistance'),
    ...notesIf((traits.ageCategory ?? 'adult') !== 'adult', 'age'),
  ]
}

const bestRanks = (held: Skill): number =>
  Object.values(held?.subSkills ?? {}).reduce((best, one) => Math.max(best, one?.rank ?? 0), held?.rank ?? 0)

/** A class keeps the sum of its dice. Newer files keep wounds as an offset from the maximum, and older ones what is left. */
function hitPointsOf(classes: Item[], build: Build, { attributes: { hp } }: Values): Finding[] {
  if (classes.some((one) => (one.hp ?? 0) < one.level))
    return [{ sheet: {}, notes: ['The file does not give hit points for every level, so none were read.'] }]
  const dice = total(classes.map((one) => (one.hp ?? 0) + (one.fc?.hp?.value ?? 0)))
  const levels = levelsOf(build)
  const maxHp = Math.max(levels, dice + levels * modifier(build.scores.con)) + extraHitPoints(build)
  const withItems = maxHp + levels * (wornBonus(build, 'con') - modifier(build.scores.con))
  const left = hp?.offset === undefined ? (hp?.value ?? withItems) : withItems + hp.offset
  const check = hp?.max
    ? notesIf(hp.max !== withItems, `${withItems} hit points were worked out, but the file has ${hp.max}.`)
    : ['Max HP comes from the dice typed in each class. Check it if Foundry fills in hit points by itself.']
  return [{ sheet: { maxHp }, notes: check }, woundsHeld(left, withItems)]
}

export function readPf1(source: string, json: unknown): Reading | Refusal {
  const read = validate(actor, json)
  if (isRefusal(read)) return refuse('foundry', `${source}: ${read.message}`)
  const { name, items } = read
  const values = read.system ?? read.data
  const listed = items.filter(({ type }) => type === 'class')
  const classes = listed.filter(({ level, kind }) => level > 0 && kind !== 'mythic')
  if (!values || classes.length === 0) {
    const fix = 'Give it a class and export it again, or paste its stat block as a creature.'
    const words = [`${source} is a Foundry PF1 actor without class levels.`, ...strayItems(items).notes, fix]
    return refuse('foundry', words.join(' '))
  }
  const changes = changesOf(items)
  const build: Build = {
    edition: 'Pathfinder',
    classes: classes.map(classOf),
    scores: scoresOf(values, changes.bonuses),
    feats: namesOfType(
      items.filter(({ disabled }) => !disabled),
      'feat',
    ).map(featNamed),
    size: SIZE_BONUSES.get(values.traits.size ?? '') ?? 0,
    bonuses: [...changes.bonuses, ...ownBonuses(values)],
    ranksIn: (skill) => bestRanks(values.skills[SKILL_KEYS[skill]]),
    concentrationRanks: 0,
    worn: changes.worn.length + namesOfType(items, 'equipment').length > 0 ? changes.worn : undefined,
    strangeArmour: [],
  }
  const mythic = listed.filter(({ kind }) => kind === 'mythic').map((path) => path.name)
  const levelless = listed.filter(({ level }) => level <= 0).map((one) => one.name)
  return oneCharacter(source, [
    { sheet: { name }, notes: [...missingScores(values), ...levellessClasses(levelless)] },
    strayItems(items),
    uncounted([...mythic, ...changes.uncounted, ...uncountedOn(values)]),
    classesHeld(build.classes, () => []),
    ...totalsOf(build),
    ...hitPointsOf(classes, build, values),
    defencesOf(items, values),
    ...magicOf(items),
  ])
}
