import { dequal } from 'dequal'
import { column, listColumn, numberColumn, type Column } from '../../kernel/column'
import { readGauge } from '../../kernel/figure-cells'
import { parseAspects } from './cells'
import { impliedAspects } from './sheet'

export const FUDGE_COLUMNS: Column[] = [
  numberColumn('thaumatology', ['Thaumatology', 'Thaum'], { assumable: true }),
  numberColumn('endurance', ['Endurance', 'Current endurance'], {
    changesBy: 'plus',
    read: readGauge('endurance', 'maxEndurance'),
  }),
  numberColumn('maxEndurance', ['Max endurance', 'Endurance max', 'Maximum endurance'], {
    assumable: true,
    maximumOf: 'endurance',
  }),
  numberColumn('components', ['Components', 'Components (d)'], { changesBy: 'either sign' }),
  listColumn('arts', ['Arts', 'Art']),
  column(
    'aspects',
    ['Aspects', 'Aspect'],
    { parse: parseAspects, make: (aspects) => aspects.join('; ') || 'neither' },
    {
      isList: true,
      obvious: true,
      needed: (sheet) => sheet.aspects !== undefined && !dequal(sheet.aspects, impliedAspects(sheet)),
    },
  ),
]
