import { distinctNames } from '../../base/names'
import { everyone } from '../../world/creatures/roster'
import { spellKey } from '../../world/spells/catalogue'
import type { Campaign, Character, Task } from '../campaign'

type Rename = (name: string) => string

function renameInMagic({ magic }: Character, rename: Rename): void {
  if (magic.system === 'none') return
  const renameAll = (names: string[]): string[] => distinctNames(names.map(rename))
  magic.recent = renameAll(magic.recent)
  if (magic.system === 'mana') {
    magic.spells = renameAll(magic.spells)
    for (const entry of [...magic.failedCopies, ...(magic.picked ?? [])]) entry.spell = rename(entry.spell)
  } else {
    const renamed = magic.spells.map((entry) => ({ ...entry, name: rename(entry.name) }))
    magic.spells = [...new Map(renamed.map((entry) => [spellKey(entry.name), entry])).values()]
  }
}

function renameInTask(task: Task, rename: Rename): void {
  const { work } = task
  if ('spell' in work) work.spell = rename(work.spell)
  if ('spells' in work) work.spells = work.spells.map(rename)
  if ('attempt' in work && work.attempt.spell !== null) work.attempt.spell = rename(work.attempt.spell)
}

/** Whatever holds a spell by name follows it: books, recent casts, tasks, timers and its art. */
export function renameSpell(campaign: Campaign, from: string, to: string): void {
  const rename: Rename = (name) => (spellKey(name) === spellKey(from) ? to : name)
  for (const character of everyone(campaign)) {
    const { task } = character
    renameInMagic(character, rename)
    if (!task) continue
    const work = JSON.stringify(task.work)
    renameInTask(task, rename)
    const isAboutIt = JSON.stringify(task.work) !== work
    if (isAboutIt && task.label.endsWith(from)) task.label = task.label.slice(0, -from.length) + to
  }
  for (const effect of Object.values(campaign.effects)) effect.name = rename(effect.name)

  const { spellArts } = campaign.rules.fudge
  const art = spellArts[spellKey(from)]
  delete spellArts[spellKey(from)]
  if (art !== undefined) spellArts[spellKey(to)] = art
}
