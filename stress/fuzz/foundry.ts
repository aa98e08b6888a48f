import * as fc from 'fast-check'
import { anyVariantOf } from './json'

const ABILITIES = ['str', 'dex', 'con', 'int', 'wis', 'cha']

const scores = (score) => Object.fromEntries(ABILITIES.map((ability) => [ability, score]))

const skills = { spl: { rank: 5, cs: true }, coc: { mod: 6 }, prf: { subSkills: { prf1: { rank: 2 } } } }

const BOTH_HOLD = [
  ['race', 'Elf', {}],
  ['feat', 'Skill Focus (Spellcraft)', {}],
  ['feat', 'Luck Domain', {}],
  ['spell', 'Web', { spellbook: 'primary' }],
  [
    'equipment',
    'Chain Shirt +1',
    { equipped: true, equipmentType: 'armor', armor: { value: 4, enh: 1, dex: 4 }, spellFailure: 20 },
  ],
  ['buff', 'Haste', { active: true }],
]

const D35E = {
  values: {
    abilities: scores({ total: 14, value: 12, damage: 0 }),
    attributes: {
      hp: { value: 21, max: 30 },
      hd: { total: 5 },
      init: { total: 2 },
      savingThrows: { fort: { total: 5 }, ref: { total: 3 }, will: { total: 6 } },
      ac: { normal: { total: 17 }, touch: { total: 12 }, flatFooted: { total: 15 } },
      sr: { total: 0 },
      arcaneSpellFailure: 0,
      spells: { spellbooks: { primary: { class: 'wizard', bonusPrestigeCl: 2 } } },
    },
    skills,
    traits: { di: { value: ['fire'], custom: 'poison' }, dr: '5/magic', fastHealing: 1 },
    energyResistance: [{ uid: 'energy-cold', value: 10 }],
    damageReduction: { any: 1, types: [{ uid: 'coldiron', value: 5, or: true }] },
  },
  held: [
    ['class', 'Wizard', { levels: 3 }],
    ['class', 'Loremaster', { levels: 2, classType: 'prestige' }],
    ...BOTH_HOLD,
  ],
}

const change = (formula, target, type) => ({ formula, target, type, operator: 'add' })

const PF1 = {
  values: {
    abilities: scores({ value: 14, drain: 0 }),
    attributes: {
      hp: { offset: -4, base: 0 },
      init: { value: 1 },
      naturalAC: 1,
      sr: { formula: '12' },
      savingThrows: { fort: { base: 0 } },
    },
    skills,
    traits: { size: 'sm', eres: { value: [{ amount: 5, types: ['fire'] }] }, dr: '5/magic', ci: ['sleep'] },
  },
  held: [
    ['class', 'Wizard', { level: 5, hp: 22, fc: { hp: { value: 2 } } }],
    ['class', 'Monk', { level: 1, hp: 8, savingThrows: { fort: { value: 'high' } } }],
    ['feat', 'Reactionary', { changes: [change('2', 'init', 'trait')] }],
    ['equipment', 'Stout Belt', { equipped: true, changes: [change('2', 'con', 'enh')] }],
    ...BOTH_HOLD,
  ],
}

/** `layout` is the key that values sit under: `data` in older files and `system` in newer ones. */
const actor = ({ values, held }, layout) => ({
  name: 'Nessa',
  [layout]: values,
  items: held.map(([type, name, own]) => ({ type, name, [layout]: own })),
})

export const anyActor = fc.oneof(
  ...[D35E, PF1].flatMap((game) => ['data', 'system'].map((layout) => anyVariantOf(actor(game, layout)))),
)
