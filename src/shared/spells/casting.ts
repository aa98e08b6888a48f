import { z } from 'zod'
import { GONE } from '../campaign/command'
import { bonus, duration, ids, name, whole } from '../campaign/fields'
import type { Campaign } from '../campaign/model'
import type { Halt } from '../campaign/question'
import { refuse, type Refusal } from '../campaign/refusal'
import { upheld, type Table } from '../campaign/table'
import { fightChoice, settleFight } from '../encounter/interruption'
import { allPresent } from '../encounter/people'
import { LIMITS } from '../limits'
import { didYouMean, hasName } from '../names'
import { movesClock, tooFar } from '../time/advance'
import { allSpells, findSpell } from './catalogue'

const MOST_RECENT = 3

export const spellChoice = z.object({
  spell: name.optional(),
  /** For a spell that the campaign does not list. */
  level: whole('The level', 0, LIMITS.effectiveLevel).optional(),
  bonus: bonus('The bonus').optional(),
})

/** What a cast takes in every system, beside its own dice. */
export const castFields = {
  on: ids.optional(),
  taking: duration.optional(),
  /** The sum that the player calls, in place of the dice as thrown. With neither, Manaboard rolls. */
  total: whole('The total', -100, 300).optional(),
  /** Whether its timer is kept from the players. Unless told, that follows from who casts it. */
  hidden: z.boolean().optional(),
  /** Answers to questions. */
  fight: fightChoice,
  rollSave: z.boolean().optional(),
}

export const NO_SPELL = refuse('noSpell', 'Name a spell, or a level.')

/** All that can stop a cast before a die is thrown. */
export function readyToCast(
  table: Table,
  { on = [], taking, fight, total, roll }: z.output<z.ZodObject<typeof castFields>> & { roll?: unknown },
  objections: Refusal[],
): Halt | undefined {
  const { campaign } = table
  const halt = upheld(table, [
    roll !== undefined &&
      total !== undefined &&
      refuse('rollAndTotal', 'Give the roll or the total, not both.'),
    !allPresent(campaign, on) && GONE,
    tooFar(campaign, campaign.clock + (taking ?? 0)),
    ...objections,
  ])
  return halt ?? (movesClock(campaign, taking) ? settleFight(table, fight) : undefined)
}

/** Why a name gives no spell to cast. `written` is what the caster's own book says. */
export function unknownSpell(campaign: Campaign, typed: string, written: readonly string[]): Refusal {
  if (findSpell(campaign, typed) ?? hasName(written, typed))
    return refuse('noLevel', `${typed} has no level yet. Give it one under Spells, or cast by level.`)
  const names = allSpells(campaign).map((spell) => spell.name)
  return refuse('unknownSpell', `There is no spell called “${typed}”.${didYouMean(typed, names)}`)
}

export const withRecent = (recent: readonly string[], spell: string): string[] =>
  [spell, ...recent.filter((other) => other !== spell)].slice(0, MOST_RECENT)
