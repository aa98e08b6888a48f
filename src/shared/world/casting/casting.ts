import { z } from 'zod'
import { bonus, duration, name, whole } from '../../base/fields'
import { LIMITS } from '../../base/limits'
import { didYouMean, hasName } from '../../base/names'
import { refuse, type Refusal } from '../../base/refusal'
import { rollAndTotal } from '../../base/typed-dice'
import { MINUTE } from '../../base/units'
import type { Campaign, Character } from '../../engine/campaign'
import type { Halt } from '../../kernel/question'
import { upheld, type Table } from '../../kernel/table'
import { advanceTo, tooFar } from '../advance/advance'
import { fightChoice, settleFight } from '../fights/interruption'
import { isRunning } from '../initiative/model'
import { allSpells, findSpell } from '../spells/catalogue'
import { castingSeconds } from '../spells/facts'
import type { Spell } from '../spells/model'
import { landing } from './working'

const MOST_RECENT = 3

export const spellChoice = z.object({
  spell: name.optional(),
  /** For a spell that the campaign does not list. */
  level: whole('The level', 0, LIMITS.effectiveLevel).optional(),
  bonus: bonus('The bonus').optional(),
})

/** What a cast takes in every system, beside its own dice. */
export const castFields = {
  ...landing.shape,
  /** 0 skips the time that the spell lists. */
  taking: duration.or(z.literal(0)).optional(),
  /** The sum that the player calls, in place of the dice as thrown. With neither, Manaboard rolls. */
  total: whole('The total', -100, 300).optional(),
  /** Answers to questions. */
  fight: fightChoice,
  rollSave: z.boolean().optional(),
}

export const NO_SPELL = refuse('noSpell', 'Name a spell, or a level.')

/** All that can stop a cast before a die is thrown. */
export function readyToCast(
  table: Table,
  { taking, fight, total, roll }: z.output<z.ZodObject<typeof castFields>> & { roll?: unknown },
  objections: Refusal[],
): Halt | undefined {
  const { campaign } = table
  const halt = upheld(table, [
    rollAndTotal({ roll, total }),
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

/** In a fight, a casting time of up to a minute is played out in turns, which move the clock themselves. */
const movesClock = ({ fight }: Campaign, castingTime = 0): boolean =>
  castingTime > (isRunning(fight) ? MINUTE : 0)

/** Ruling: outside a fight a listed time of a minute or more is spent, and a shorter one takes effect at once. */
export function listedTime({ fight }: Campaign, spell: Spell | null): number {
  const seconds = spell ? castingSeconds(spell) : 0
  return seconds >= MINUTE && !isRunning(fight) ? seconds : 0
}

/** Time spent casting is Heavy, and nothing stops it. */
export function spendCastingTime(table: Table, caster: Character, seconds = 0): void {
  if (!movesClock(table.campaign, seconds)) return
  caster.casting = true
  advanceTo(table, table.campaign.clock + seconds)
  delete caster.casting
}
