import { rollMany } from '../../base/dice'
import { name, whole } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { findNamed, sameName } from '../../base/names'
import { plain, snapshot } from '../../base/plain'
import { isRefusal, refuse, validate, type Refusal } from '../../base/refusal'
import { capitalised, oneOf } from '../../base/words'
import type { Character } from '../../engine/campaign'
import type { Sheet, SheetField } from '../../engine/sheets/sheet'
import { person } from '../../kernel/event'
import { diceFor, tell, type Table } from '../../kernel/table'
import { reconcile, setReserve } from '../../world/health/reconcile'
import { follow, isAssumed, typeOver } from '../../world/sheets/assumed'
import { changesBetween, columnsOf } from '../../world/sheets/columns'
import { readSheet } from '../../world/sheets/read-sheet'
import { usualFor, writeFigures } from '../../world/sheets/write-sheet'
import { callingsOf, findClass, ranksIn, type Calling } from './classes'
import { manaCommand } from './command'
import type { CasterClass, ManaRules } from './house-rules'
import { POINT, type ManaCharacter } from './model'
import { grantLevelPicks, openSpellbook } from './picks'
import { holdTypedMax, manaOf, maxMana } from './pool'
import { withUsualAdvances } from './prestige'
import { writeRanks } from './sheet'
import { usualGains } from './usual'

const manaRoll = whole('A mana roll', 0, 2000)

const checkedRoll = ({ dice, sides }: CasterClass, roll: number): number | Refusal =>
  validate(whole(`A roll of ${dice}d${sides}`, dice, dice * sides), roll)

function keepRoll({ magic }: ManaCharacter, className: string, level: number, roll: number | null): void {
  const others = magic.rolls.filter((kept) => kept.level !== level || !sameName(kept.className, className))
  magic.rolls = roll === null ? others : [...others, { className, level, roll }]
}

interface NextLevel {
  name: string
  level: number
  classes: Character['classes']
  /** The class whose mana dice that level brings, as it would then stand. */
  dice: Calling | undefined
}

/** The level that a class would reach next. */
export function nextLevel(rules: ManaRules, character: ManaCharacter, className: string): NextLevel {
  const had = snapshot(character.classes)
  const casting = findClass(rules, className)
  const held = had.find(({ name }) =>
    sameName(findClass(rules, name)?.name ?? name, casting?.name ?? className),
  )
  const taken = {
    ...held,
    name: held?.name ?? casting?.name ?? capitalised(className),
    level: (held?.level ?? 0) + 1,
  }
  const classes = held
    ? had.map((one) => (one === held ? taken : one))
    : [...had, ...withUsualAdvances(rules, [...had, taken]).slice(-1)]
  const before = callingsOf(rules, character)
  const dice = callingsOf(rules, { classes }).find(
    ({ name, castingLevels }) => castingLevels > (findNamed(before, name)?.castingLevels ?? 0),
  )
  return { name: taken.name, level: taken.level, classes, dice }
}

interface Gains {
  className: string
  level: number
  roll: number | null
  hp: number
  ranks: number
}

/** Unlike an edit of the level, this adds its mana and hit points to what the character has left. */
function gainLevel(table: Table, character: ManaCharacter, { classes, dice }: NextLevel, gains: Gains): void {
  const { className, roll, hp, ranks } = gains
  const rules = table.campaign.rules.mana
  const casting = dice ?? findClass(rules, className)
  const before = maxMana(rules, character)?.value ?? 0
  character.classes = classes
  if (dice) keepRoll(character, dice.name, dice.level, roll)
  if (casting) {
    const { skill } = casting
    writeRanks(table.campaign, character, [
      { skill, ranks: Math.min(100, ranksIn(character, skill) + ranks) },
    ])
  }
  if (character.maxHp !== null) character.maxHp = Math.min(100_000, character.maxHp + hp)
  const max = maxMana(rules, character)?.value ?? 0
  setReserve(
    table,
    character,
    Math.min(max * POINT, character.magic.pool + Math.max(0, max - before) * POINT),
  )
  tell(table, {
    type: 'levelled',
    who: person(character),
    ...gains,
    before,
    max,
    manaLeft: manaOf(character),
  })
}

/** The other assumed figures follow a new level. Hit points and ranks stay assumed only while they are as usual. */
function followLevel(table: Table, character: ManaCharacter, before: Sheet): Refusal | undefined {
  const gained = ['maxHp', 'ranks'] as const
  const after = usualFor(table, character)
  const present = readSheet(table.campaign, table.systems, character)
  const unusual = (field: SheetField): boolean =>
    present[field] !== undefined && present[field] !== after[field]
  typeOver(
    character,
    gained.filter((field) => isAssumed(character, field) && unusual(field)),
  )
  const halt = writeFigures(table, character, follow(table, character, { before, after }, gained))
  const changes = changesBetween(
    columnsOf(table.systems),
    present,
    readSheet(table.campaign, table.systems, character),
  )
  if (changes.length > 0) tell(table, { type: 'edited', who: person(character), changes })
  return halt
}

const levelUp = manaCommand(
  {
    className: name.optional(),
    roll: manaRoll.optional(),
    hp: whole('The hit points gained', 0, 1000).optional(),
    ranks: whole('The ranks gained', 0, 20).optional(),
  },
  (table, character, asked) => {
    const { campaign } = table
    const rules = campaign.rules.mana
    const held = character.classes.map((one) => one.name)
    const className = asked.className ?? (held.length === 1 ? held[0] : undefined)
    if (className === undefined)
      return refuse('whichClass', `Say which class: “${character.name} level up ${oneOf(held) || 'Wizard'}”.`)
    const next = nextLevel(rules, character, className)
    const { name: taken, level, dice } = next
    if (level > LIMITS.classLevel || (level === 1 && held.length >= LIMITS.classLevel))
      return refuse('limit', `The most is ${LIMITS.classLevel} levels in a class, and as many classes.`)
    if (!dice && asked.roll !== undefined)
      return refuse('noDice', `${taken} ${level} brings no mana dice to roll.`)
    const roll = dice
      ? checkedRoll(dice, asked.roll ?? rollMany(diceFor(table, 'mana', character.id), dice.dice, dice.sides))
      : null
    if (isRefusal(roll)) return roll

    const usual = usualGains(rules, taken, character.con)
    const hp = character.maxHp === null ? 0 : (asked.hp ?? usual.hp)
    const ranks = (dice ?? findClass(rules, taken)) ? (asked.ranks ?? usual.ranks) : 0
    const usualBefore = usualFor(table, character)
    gainLevel(table, character, next, { className: taken, level, roll, hp, ranks })

    const calling = callingsOf(rules, character).find((one) => one.name === dice?.name)
    if (calling?.castsFrom === 'spellbook') {
      if (calling.castingLevels === 1) openSpellbook(campaign, character)
      else grantLevelPicks(campaign, character, calling)
    }
    return followLevel(table, character, usualBefore)
  },
)

/** Records what was really thrown at an earlier level; null goes back to the average. */
const setManaRoll = manaCommand(
  { className: name, level: whole('Level', 1, LIMITS.classLevel), roll: manaRoll.nullable() },
  (table, character, { className, level, roll }) => {
    const rules = table.campaign.rules.mana
    const calling = callingsOf(rules, character).find((one) => sameName(one.name, className))
    if (!calling || level < calling.fromLevel || level > calling.level)
      return refuse('noDice', `${character.name} has no mana dice for ${className} ${level}.`)
    const checked = roll === null ? null : checkedRoll(calling, roll)
    if (isRefusal(checked)) return checked
    const was = plain(character)
    keepRoll(character, calling.name, level, checked)
    holdTypedMax(rules, character, was)
    reconcile(table, character)
    tell(table, {
      type: 'rollKept',
      who: person(character),
      className: calling.name,
      level,
      roll,
      manaLeft: manaOf(character),
    })
    return undefined
  },
)

export const careerCommands = { levelUp, setManaRoll }
