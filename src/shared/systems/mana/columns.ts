import type { Sheet } from '../../engine/sheets/sheet'
import { column, listColumn, numberColumn, type Column } from '../../kernel/column'
import { readGauge, withRemark } from '../../kernel/figure-cells'
import { makeAdders, makeGems, makeRanks, parseAdders, parseGems, parseRanks, parseSpellcraft } from './cells'

/** Ranks that are listed by skill all move. */
function movedRanks({ ranks }: Sheet, by: number): Sheet['ranks'] {
  if (!Array.isArray(ranks)) return undefined
  return ranks.map((entry) => ({ ...entry, ranks: Math.max(0, entry.ranks + by) }))
}

export const MANA_COLUMNS: Column[] = [
  column(
    'ranks',
    ['Ranks', 'Skill ranks', 'Casting ranks', 'Spellcraft ranks'],
    { parse: parseRanks, make: makeRanks },
    { after: 'con', changesBy: 'either sign', moved: movedRanks, assumable: true, total: { least: 0 } },
  ),
  column(
    'spellcraft',
    ['Spellcraft'],
    { parse: parseSpellcraft, make: ({ figure }) => String(figure) },
    { needed: () => false, read: withRemark('spellcraft', parseSpellcraft) },
  ),
  numberColumn('castingBonus', ['Casting bonus', 'Cast bonus']),
  numberColumn('concentration', ['Concentration', 'Conc'], { assumable: true, total: { least: -Infinity } }),
  numberColumn(
    'mana',
    ['Mana', 'Current mana', 'MP', 'Mana points', 'Mana current', 'Mana pool', 'Mana left'],
    {
      read: readGauge('mana', 'maxMana'),
      after: 'maxHp',
      changesBy: 'either sign',
      // A pool holds parts of a point, which the sheet does not show.
      change: (who, points) => ({ type: 'setMana', who: [who], points, relative: true }),
      obvious: true,
    },
  ),
  numberColumn('maxMana', ['Max mana', 'Mana max', 'Maximum mana', 'Max MP'], {
    changesBy: 'either sign',
    total: { least: 0 },
    obvious: true,
  }),
  // Max mana carries it.
  numberColumn('adjustment', ['Mana adjustment', 'Adjustment'], { needed: () => false }),
  listColumn('feats', ['Feats', 'Feat', 'Metamagic', 'Metamagic feats'], { after: 'activity' }),
  listColumn('domains', ['Domains', 'Domain']),
  column('gems', ['Gems', 'Gem'], { parse: parseGems, make: makeGems }, { after: 'spells' }),
  column('adders', ['Adders', 'Adder', 'Spell adders'], { parse: parseAdders, make: makeAdders }),
]
