import { distinctNames } from '../../base/names'
import type { Campaign, Task } from '../../engine/campaign'
import { tasksOf } from '../../world/activity/queue'
import { spellKey } from '../../world/spells/catalogue'
import { mages } from './model'

type Rename = (spell: string) => string

function renameInWork(work: Task['work'], rename: Rename): void {
  if (work.kind === 'scribe') work.spell = rename(work.spell)
  if (work.kind === 'study') work.spells = work.spells.map(rename)
  if (work.kind === 'ritual' && work.attempt.spell !== null) work.attempt.spell = rename(work.attempt.spell)
}

export function renameForMages(campaign: Campaign, from: string, rename: Rename): void {
  for (const mage of mages(campaign)) {
    const { magic } = mage
    const renamed = magic.spells.map((entry) => ({ ...entry, name: rename(entry.name) }))
    magic.spells = [...new Map(renamed.map((entry) => [spellKey(entry.name), entry])).values()]
    magic.recent = distinctNames(magic.recent.map(rename))
    for (const { work } of tasksOf(mage)) renameInWork(work, rename)
  }
  const { spellArts } = campaign.rules.fudge
  const art = spellArts[spellKey(from)]
  delete spellArts[spellKey(from)]
  if (art !== undefined) spellArts[spellKey(rename(from))] = art
}
