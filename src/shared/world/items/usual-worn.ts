import { nameKey } from '../../base/names'
import type { Modifier, ModifierType } from '../creatures/modifiers'

interface UsualItem {
  name: string
  alsoCalled: string[]
  modifiers: (plus: number | undefined) => Modifier[] | undefined
}

const bonus = (amount: number, type: ModifierType, stat: string): Modifier => ({ amount, type, stat })

const spellResistance = (amount: number): Modifier => ({ amount, stat: 'sr' })

/** An item that is made in several strengths. */
const byPlus = (name: string, type: ModifierType, stat: string): UsualItem => ({
  name,
  alsoCalled: [],
  modifiers: (plus) => (plus === undefined ? undefined : [bonus(plus, type, stat)]),
})

const fixed = (name: string, modifiers: Modifier[], ...alsoCalled: string[]): UsualItem => ({
  name,
  alsoCalled,
  modifiers: () => modifiers.map((modifier) => ({ ...modifier })),
})

const iounStone = (colour: string, shape: string, ...modifiers: Modifier[]): UsualItem =>
  fixed(`${colour} Ioun Stone`, modifiers, `${colour} ${shape} Ioun Stone`)

const protection =
  (type: ModifierType, base: number, failure: number): UsualItem['modifiers'] =>
  (plus = 0) => [bonus(base + plus, type, 'ac'), { amount: failure, stat: 'failure' }]

const armor = (name: string, base: number, failure: number, ...alsoCalled: string[]): UsualItem => ({
  name,
  alsoCalled: [name.endsWith(' Armor') ? name.replace(' Armor', '') : `${name} Armor`, ...alsoCalled],
  modifiers: protection('armor', base, failure),
})

const shield = (name: string, base: number, failure: number, ...alsoCalled: string[]): UsualItem => ({
  name,
  alsoCalled,
  modifiers: protection('shield', base, failure),
})

const ITEMS: UsualItem[] = [
  byPlus('Belt of Giant Strength', 'enhancement', 'str'),
  byPlus('Gloves of Dexterity', 'enhancement', 'dex'),
  byPlus('Amulet of Health', 'enhancement', 'con'),
  byPlus('Headband of Intellect', 'enhancement', 'int'),
  byPlus('Periapt of Wisdom', 'enhancement', 'wis'),
  byPlus('Cloak of Charisma', 'enhancement', 'cha'),
  byPlus('Cloak of Resistance', 'resistance', 'saves'),
  byPlus('Ring of Protection', 'deflection', 'ac'),
  byPlus('Amulet of Natural Armor', 'natural', 'ac'),
  byPlus('Bracers of Armor', 'armor', 'ac'),

  fixed('Gauntlets of Ogre Power', [bonus(2, 'enhancement', 'str')]),
  fixed('Ring of Force Shield', [bonus(2, 'shield', 'ac')]),
  fixed(
    'Stone of Good Luck',
    ['saves', 'checks', 'skills'].map((stat) => bonus(1, 'luck', stat)),
    'Luckstone',
  ),
  fixed('Robe of Stars', [bonus(1, 'luck', 'saves')]),
  fixed('Robe of the Archmagi', [
    bonus(5, 'armor', 'ac'),
    bonus(4, 'resistance', 'saves'),
    spellResistance(18),
  ]),
  fixed('Mantle of Spell Resistance', [spellResistance(21)]),
  fixed('Scarab of Protection', [spellResistance(20)]),

  iounStone('Pale Blue', 'Rhomboid', bonus(2, 'enhancement', 'str')),
  iounStone('Deep Red', 'Sphere', bonus(2, 'enhancement', 'dex')),
  iounStone('Pink', 'Rhomboid', bonus(2, 'enhancement', 'con')),
  iounStone('Scarlet and Blue', 'Sphere', bonus(2, 'enhancement', 'int')),
  iounStone('Incandescent Blue', 'Sphere', bonus(2, 'enhancement', 'wis')),
  iounStone('Pink and Green', 'Sphere', bonus(2, 'enhancement', 'cha')),
  iounStone('Dusty Rose', 'Prism', bonus(1, 'insight', 'ac')),
  iounStone('Orange', 'Prism', { amount: 1, stat: 'caster level' }),
  iounStone(
    'Pale Green',
    'Prism',
    ...['attack', 'saves', 'skills', 'checks'].map((stat) => bonus(1, 'competence', stat)),
  ),

  armor('Padded Armor', 1, 5),
  armor('Leather Armor', 2, 10),
  armor('Studded Leather', 3, 15),
  armor('Chain Shirt', 4, 20),
  armor('Mithral Shirt', 4, 10, 'Mithral Chain Shirt'),
  armor('Hide Armor', 3, 20),
  armor('Scale Mail', 4, 25),
  armor('Chainmail', 5, 30, 'Chain Mail'),
  armor('Elven Chain', 5, 20),
  armor('Breastplate', 5, 25),
  armor('Splint Mail', 6, 40),
  armor('Banded Mail', 6, 35),
  armor('Half-Plate', 7, 40),
  armor('Full Plate', 8, 35),

  shield('Buckler', 1, 5),
  shield('Light Wooden Shield', 1, 5),
  shield('Light Steel Shield', 1, 5, 'Light Shield'),
  shield('Heavy Wooden Shield', 2, 15),
  shield('Heavy Steel Shield', 2, 15, 'Heavy Shield'),
  shield('Tower Shield', 4, 50),
]

/** One key for "Shield, heavy steel" and "Heavy Steel Shield". */
function itemKey(name: string): string {
  const plain = nameKey(name).replaceAll("'", '').replaceAll('armour', 'armor')
  return (plain.match(/[^\s,()-]+/g) ?? []).toSorted().join(' ')
}

const BY_NAME = new Map(
  ITEMS.flatMap((item) => [item.name, ...item.alsoCalled].map((name) => [itemKey(name), item] as const)),
)

export const USUAL_WORN_NAMES: string[] = ITEMS.map((item) => item.name)

/** Undefined if the name is unknown, or if the item needs a plus and has none. */
export const usualWorn = (name: string, plus: number | undefined): Modifier[] | undefined =>
  BY_NAME.get(itemKey(name))?.modifiers(plus)
