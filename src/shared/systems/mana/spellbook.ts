import { name } from '../../base/fields'
import { distinctNames, hasName } from '../../base/names'
import { isRefusal, objection, refuse, type Refusal } from '../../base/refusal'
import type { Campaign } from '../../engine/campaign'
import { person } from '../../kernel/event'
import { tell, upheld } from '../../kernel/table'
import { tasksOf } from '../../world/activity/queue'
import { unknownSpell } from '../../world/casting/casting'
import { findSpell } from '../../world/spells/catalogue'
import type { Spell } from '../../world/spells/model'
import { callingsOf, type Calling } from './classes'
import { manaCommand } from './command'
import { manaCharacters, type ManaCharacter } from './model'
import { bookCalling, picksOwed, takePick } from './picks'
import { accessFor } from './repertoire'

/** A spell that the character might add to a book or to the spells known. */
export function newSpellFor(campaign: Campaign, learner: ManaCharacter, typed: string): Spell | Refusal {
  const spell = findSpell(campaign, typed)
  if (!spell) return unknownSpell(campaign, typed, learner.magic.spells)
  const access = accessFor(campaign, learner)(spell)
  const needless = access?.has && (access.calling.castsFrom !== 'list' || !bookCalling(campaign, learner))
  return needless || hasName(learner.magic.spells, spell.name)
    ? refuse('known', `${learner.name} already has ${spell.name}.`)
    : spell
}

export const offList = ({ name }: Calling, spell: Spell): Refusal =>
  objection('offList', `${spell.name} is not a ${name.toLowerCase()} spell.`)

export const learn = manaCommand({ spell: name }, (table, learner, asked) => {
  const { campaign } = table
  const spell = newSpellFor(campaign, learner, asked.spell)
  if (isRefusal(spell)) return spell
  const callings = callingsOf(campaign.rules.mana, learner).filter(({ castsFrom }) => castsFrom !== 'list')
  const listed = callings.filter(({ list }) => spell.levels[list] !== undefined)
  // Spells known cost nothing, so they come before a wizard's picks.
  const calling = listed.find(({ castsFrom }) => castsFrom === 'known') ?? listed[0] ?? callings[0]
  if (!calling) return refuse('noBook', `${learner.name} keeps no spellbook or list of spells known.`)
  const level = spell.levels[calling.list]
  const halt = upheld(table, [
    level === undefined && offList(calling, spell),
    calling.castsFrom === 'spellbook' && takePick(campaign, learner, spell.name, level ?? 0),
  ])
  if (halt) return halt
  learner.magic.spells.push(spell.name)
  tell(table, {
    type: 'learned',
    who: person(learner),
    spell: spell.name,
    picksLeft: picksOwed(campaign, learner)?.left ?? 0,
  })
  return undefined
})

/** For a veteran, whose book is written in by hand. */
export const waivePicks = manaCommand({}, (table, wizard) => {
  const owed = picksOwed(table.campaign, wizard)
  if (!owed) return refuse('noPicks', `${wizard.name} is owed no free spell.`)
  wizard.magic.picks = []
  tell(table, { type: 'picksWaived', who: person(wizard), picks: owed.left })
  return undefined
})

export function renameInBooks(campaign: Campaign, _from: string, rename: (spell: string) => string): void {
  for (const character of manaCharacters(campaign)) {
    const { magic } = character
    magic.recent = distinctNames(magic.recent.map(rename))
    magic.spells = distinctNames(magic.spells.map(rename))
    for (const entry of [...magic.failedCopies, ...(magic.picked ?? [])]) entry.spell = rename(entry.spell)
    for (const { work } of tasksOf(character)) if ('spell' in work) work.spell = rename(work.spell)
  }
}
