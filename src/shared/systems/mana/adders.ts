import { valuesWhere } from '../../base/plain'
import type { Campaign } from '../../engine/campaign'
import type { Due } from '../../kernel/due'
import { tell, type Table } from '../../kernel/table'
import { usesLeft } from './items'

/** Each use comes back 24 hours after it was spent, whoever holds the adder by then. */
export function adderDues(campaign: Campaign): Due[] {
  const spent = valuesWhere(campaign.items, (item) => item.kind === 'adder' && item.returns.length > 0)
  return spent.flatMap((adder): Due[] => {
    if (adder.kind !== 'adder') return []
    const [at] = adder.returns
    if (at === undefined) return []
    const happen = (table: Table): void => {
      adder.returns = adder.returns.filter((back) => back > at)
      tell(table, { type: 'adderReady', item: adder.name, usesLeft: usesLeft(adder) })
    }
    return [{ at, phase: 'items', who: adder.holder, label: `${adder.name} regains a use`, happen }]
  })
}
