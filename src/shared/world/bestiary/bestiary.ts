import { nameKey } from '../../base/names'
import type { Campaign } from '../../engine/campaign'
import { isPluralOf } from '../creatures/kinds'
import type { Monster } from './model'
import table from './srd-monsters.tsv?raw'

const FIGURE_COLUMNS = [
  ['ac', 'ac'],
  ['touch', 'touch'],
  ['flatFooted', 'flat_footed'],
  ['fortitude', 'fort'],
  ['reflex', 'ref'],
  ['will', 'will'],
  ['sr', 'spell_resistance'],
] as const

const SCORE_COLUMNS = ['str', 'dex', 'con', 'int', 'wis', 'cha'] as const

const countDice = (dice: string): number =>
  [...dice.matchAll(/(\d+)d/g)].reduce((count, [, number]) => count + Number(number), 0)

function readMonster(columns: string[], cells: string[]): Monster {
  const cell = (column: string): string => cells[columns.indexOf(column)] ?? ''
  const monster: Monster = {
    name: cell('name'),
    kind: cell('size_and_type'),
    cr: cell('cr'),
    hitDice: countDice(cell('hit_dice')),
    hpDice: cell('hit_dice'),
    maxHp: Number(cell('hp')),
    initiative: Number(cell('initiative')),
    speed: cell('speed'),
    attack: cell('attack'),
    fullAttack: cell('full_attack'),
    specialAttacks: cell('special_attacks'),
    defences: cell('special_qualities'),
  }
  for (const [figure, column] of FIGURE_COLUMNS) {
    if (cell(column)) monster[figure] = Number(cell(column))
  }
  for (const score of SCORE_COLUMNS) {
    if (cell(score)) monster[score] = cell(score) === '—' ? null : Number(cell(score))
  }
  return monster
}

const ALSO_CALLED = new Map([
  ['Human Warrior Skeleton', ['Skeleton', 'Human Skeleton']],
  ['Human Commoner Zombie', ['Zombie', 'Human Zombie']],
  ['Hellhound', ['Hell Hound']],
  ['Angel, Astral Deva', ['Astral Deva']],
  ['Angel, Planetar', ['Planetar']],
  ['Angel, Solar', ['Solar']],
  ['Nightmare, Cauchemar', ['Cauchemar']],
])

function otherNames(name: string): string[] {
  const [, race] = /^(.+), 1st-Level Warrior$/.exec(name) ?? []
  if (race) return [race, `${race} Warrior`]
  const [, common, proper] = /^(.+) \((.+)\)$/.exec(name) ?? []
  if (common && proper) return [common, proper]
  return ALSO_CALLED.get(name) ?? []
}

const wordsOf = (name: string): string[] =>
  nameKey(name)
    .replaceAll("'", '')
    .match(/[^\s,()-]+/g) ?? []

const inAnyOrder = (words: string[]): string => words.toSorted().join(' ')

interface Bestiary {
  monsters: Monster[]
  byName: Map<string, Monster>
  /** Every word of every name. */
  words: string[]
}

function readBestiary(): Bestiary {
  const [columns = [], ...rows] = table
    .split(/\r?\n/)
    .filter(Boolean)
    .map((row) => row.split('\t'))
  const monsters = rows.map((cells) => readMonster(columns, cells))
  const byName = new Map<string, Monster>()
  for (const monster of monsters) {
    for (const name of otherNames(monster.name)) byName.set(inAnyOrder(wordsOf(name)), monster)
  }
  // An entry's own name is set last, so that it wins.
  for (const monster of monsters) byName.set(inAnyOrder(wordsOf(monster.name)), monster)
  return { monsters, byName, words: [...new Set([...byName.keys()].flatMap(wordsOf))] }
}

let parsed: Bestiary | undefined
const bestiary = (): Bestiary => (parsed ??= readBestiary())

/** "succubi" and "fungi". */
const isLatinPluralOf = (word: string, singular: string): boolean => word === singular.replace(/us$/, 'i')

function singularOf(word: string): string {
  const { words } = bestiary()
  if (words.includes(word)) return word
  return words.find((known) => isPluralOf(word, known) || isLatinPluralOf(word, known)) ?? word
}

/** By a whole name, in any case or word order, singular or plural. A guess would bring the wrong figures. */
export const findMonster = ({ monsters }: Pick<Campaign, 'monsters'>, name: string): Monster | undefined =>
  monsters[nameKey(name)] ?? bestiary().byName.get(inAnyOrder(wordsOf(name).map(singularOf)))

export const allMonsters = (): Monster[] => [...bestiary().monsters]

/** The name that each entry goes by at the table: "Orc", for the orc warrior. */
export const monsterNames = (): string[] =>
  bestiary().monsters.map(
    (monster) =>
      otherNames(monster.name).find((name) => findMonster({ monsters: {} }, name) === monster) ??
      monster.name,
  )
