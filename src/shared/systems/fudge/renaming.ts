import { distinctNames } from '../../base/names'
import type { Campaign, Task } from '../../engine/campaign'
import { spellKey } from '../../world/spells/catalogue'
import { mages } from './model'

type Rename = (spell: string) => string

function renameInWork(work: Task['work'], rename: Rename): void {
  if (work.kind === 'scribe') work.spell = rename(work.spell)
  if (work.kind === 'study') work.spells = work.spells.map(rename)
  if (work.kind === 'ritual' && work.attempt.spell !== null) work.attempt.spell = rename(work.attempt.spell)
}

export function renameForMages(campaign: Campaign, from: string, rename: Rename): void {
  for (const { magic, task } of mages(campaign)) {
    const renamed = magic.spells.map((entry) => ({ ...entry, name: rename(entry.name) }))
    magic.spells = [...new Map(renamed.map((entry) => [spellKey(entry.name), entry])).values()]
    magic.recent = distinctNames(magic.recent.map(rename))
    if (task) renameInWork(task.work, rename)
  }
  const { spellArts } = campaign.rules.fudge
  const art = spellArts[spellKey(from)]
  delete spellArts[spellKey(from)]
  if (art !== undefined) spellArts[spellKey(rename(from))] = art
}
