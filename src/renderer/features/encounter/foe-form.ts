import { details } from '@shared/base/words'
import type { Campaign, Character } from '@shared/engine/campaign'
import { systemOf } from '@shared/engine/systems'
import { ratesChallenge } from '@shared/features/challenge/challenge'
import type { Monster } from '@shared/world/bestiary/model'
import { statusOf } from '@shared/world/creatures/body'
import { sideOf } from '@shared/world/creatures/model'
import { characterFor, monsterFor } from '@shared/world/fights/joining'
import type { FoeGroup } from '@shared/world/initiative/model'

export type FoeForm = Partial<FoeGroup> & { name: string }

/** "Goblin x5" may be typed in the name's box. */
export function groupOf(form: FoeForm): FoeForm {
  const [, name = form.name, count] = /^(.+?)\s+[x×] ?(\d+)$/i.exec(form.name.trim()) ?? []
  return { ...form, name, count: count === undefined ? form.count : Number(count) }
}

const SIDES = { party: 'of the party', ally: 'an ally', foe: 'an NPC' }

/** Who a line would bring into a fight. */
export interface Coming {
  character?: Character
  /** The bestiary's entry of that name, even if the foe is to be plain. */
  entry?: Monster
  monster?: Monster
  /** What a blank box of hit points stands for. */
  usualHp?: number | string
  /** The entry's hit points, armour class and rating, without its name. */
  figures?: string
  words: string
}

export function comingOf(campaign: Campaign, group: FoeForm): Coming {
  const character = characterFor(campaign, { name: group.name, count: group.count ?? 1 })
  if (character) {
    const calling = systemOf(character).calling(character)
    return {
      character,
      words: details(calling, SIDES[sideOf(character)], statusOf(character) === 'dead' && 'dead') ?? '',
    }
  }
  if (group.needsSheet)
    return { words: 'Their sheet was removed. Make an NPC of this name, or take them out.' }
  const entry = monsterFor(campaign, { name: group.name })
  const monster = monsterFor(campaign, group)
  if (!monster) return { entry, words: 'A plain foe, whose figures can be added later.' }
  const { name, ac, hpDice, maxHp } = monster
  const cr = group.cr ?? monster.cr
  const usualHp = group.rollHp ? hpDice : maxHp
  const hp = group.hp ?? usualHp
  const ratings = ratesChallenge(campaign) ? [ac !== undefined && `AC ${ac}`, cr && `CR ${cr}`] : []
  const figures = details(hp !== undefined && `${hp} hp`, ...ratings)
  return { entry, monster, usualHp, figures, words: details(name, figures) ?? '' }
}

const FIELDS = ['name', 'count', 'hp', 'rollHp', 'initiative', 'modifier', 'ally', 'plain', 'hidden'] as const

const sameForm = (a: FoeForm, b: FoeForm): boolean => FIELDS.every((field) => a[field] === b[field])

/** The lines that hold the GM's typing: neither empty, nor just as they were `loaded`. */
export function typedForms(forms: FoeForm[], loaded: FoeForm[]): FoeForm[] {
  const untouched = [{ name: '' }, ...loaded]
  return forms.filter((form) => !untouched.some((other) => sameForm(form, other)))
}
