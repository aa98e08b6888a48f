/** The SRD's monsters. The table is read when it is first asked for, and not at launch. */
import { ABILITIES } from '../creatures/abilities'
import { countDice } from './hit-dice'
import type { Monster } from './model'
import { monsterKey, wordsIn } from './names'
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
  for (const score of ABILITIES) {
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

export function otherNames(name: string): string[] {
  const [, race] = /^(.+), 1st-Level Warrior$/.exec(name) ?? []
  if (race) return [race, `${race} Warrior`]
  const [, common, proper] = /^(.+) \((.+)\)$/.exec(name) ?? []
  if (common && proper) return [common, proper]
  return ALSO_CALLED.get(name) ?? []
}

interface Shipped {
  monsters: Monster[]
  /** Under each of its names. */
  byKey: Map<string, Monster>
  words: string[]
}

function readShipped(): Shipped {
  const [columns = [], ...rows] = table
    .split(/\r?\n/)
    .filter(Boolean)
    .map((row) => row.split('\t'))
  const monsters = rows.map((cells) => readMonster(columns, cells))
  const byKey = new Map<string, Monster>()
  for (const monster of monsters) {
    for (const name of otherNames(monster.name)) byKey.set(monsterKey(name), monster)
  }
  // An entry's own name is set last, so that it wins.
  for (const monster of monsters) byKey.set(monsterKey(monster.name), monster)
  return { monsters, byKey, words: wordsIn([...byKey.keys()]) }
}

let parsed: Shipped | undefined
export const shipped = (): Shipped => (parsed ??= readShipped())

/** The SRD's entry whose full name this is, as it came. */
export function shippedMonster(name: string): Monster | undefined {
  const found = shipped().byKey.get(monsterKey(name))
  return found && monsterKey(found.name) === monsterKey(name) ? found : undefined
}
