import { dequal } from 'dequal'
import { LIMITS } from '../../base/limits'
import { plain } from '../../base/plain'
import { tasksOf } from '../../world/activity/queue'
import { everyone } from '../../world/creatures/roster'
import { renameInItems } from '../../world/items/charged'
import { spellKey } from '../../world/spells/catalogue'
import type { Campaign } from '../campaign'
import { SYSTEMS } from '../systems'

/** Whatever holds a spell by name follows it: timers, tasks, items, and each system's books. */
export function renameSpell(campaign: Campaign, from: string, to: string): void {
  const rename = (name: string): string => (spellKey(name) === spellKey(from) ? to : name)
  const busy = everyone(campaign)
    .flatMap(tasksOf)
    .map((task) => ({ task, work: plain(task.work) }))
  for (const { casting } of Object.values(SYSTEMS)) casting?.renameSpell(campaign, from, rename)
  for (const { task, work } of busy) {
    const isAboutIt = !dequal(plain(task.work), work)
    if (isAboutIt && task.label.endsWith(from)) task.label = task.label.slice(0, -from.length) + to
  }
  for (const effect of Object.values(campaign.effects)) {
    const qualifier = effect.name.startsWith(`${from} (`) ? effect.name.slice(from.length) : undefined
    effect.name = qualifier ? `${to}${qualifier}`.slice(0, LIMITS.nameLength) : rename(effect.name)
  }
  renameInItems(campaign, rename)
}
