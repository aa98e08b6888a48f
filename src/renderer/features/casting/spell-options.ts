import { MINUTE } from '@shared/base/units'
import type { Campaign } from '@shared/engine/campaign'
import { allSpells, findSpell } from '@shared/world/spells/catalogue'
import { byTheBook, castingSeconds } from '@shared/world/spells/facts'
import { SPELL_LEVELS } from '@shared/world/spells/model'

export interface SpellOption {
  name: string
  /** What the cast command takes. */
  choice: { spell: string } | { level: number }
  /** Level and cost, at a glance. */
  note: string
  /** Others are offered only when searched for. */
  own: boolean
}

/** The caster's latest spells, then the rest of their own, then casts by level, then every other spell. */
export function spellOptions(
  campaign: Campaign,
  own: { name: string; level: number; inBook?: boolean }[],
  recent: readonly string[],
  noteFor: (level: number) => string,
): SpellOption[] {
  const age = (name: string): number => (recent.includes(name) ? recent.indexOf(name) : recent.length)
  const names = new Set(own.map(({ name }) => name))
  const slow = new Set(
    [...names].filter((name) => {
      const spell = findSpell(campaign, name)
      return spell && castingSeconds(spell) >= MINUTE
    }),
  )
  // Level 0 goes last: there are many, and they are seldom what is wanted.
  // The first is cast unless another is chosen, so one that moves the clock is last of its level.
  const sorted = own.toSorted(
    (a, b) =>
      age(a.name) - age(b.name) ||
      Number(b.inBook ?? true) - Number(a.inBook ?? true) ||
      Number(a.level === 0) - Number(b.level === 0) ||
      a.level - b.level ||
      Number(slow.has(a.name)) - Number(slow.has(b.name)),
  )
  return [
    ...sorted.map(({ name, level }) => ({ name, choice: { spell: name }, note: noteFor(level), own: true })),
    ...SPELL_LEVELS.map((level) => ({
      name: `Level ${level} spell`,
      choice: { level },
      note: noteFor(level),
      own: true,
    })),
    ...allSpells(campaign)
      .filter(({ name }) => !names.has(name))
      .map(({ name }) => ({ name, choice: { spell: name }, note: 'not known', own: false })),
  ]
}

/** For a foe, who may have any. */
export const everySpell = (campaign: Campaign): SpellOption[] =>
  allSpells(campaign)
    .flatMap((spell) => {
      const level = byTheBook(spell)?.level
      const { name } = spell
      return level === undefined ? [] : [{ name, choice: { spell: name }, note: `L${level}`, own: true }]
    })
    .sort((a, b) => a.name.localeCompare(b.name))
