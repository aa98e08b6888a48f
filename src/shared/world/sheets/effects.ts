/** The part of a sheet that holds running effects. */
import { findNamed } from '../../base/names'
import { withoutBlanks } from '../../base/objects'
import type { Refusal } from '../../base/refusal'
import type { Campaign, Character } from '../../engine/campaign'
import type { Sheet } from '../../engine/sheets/sheet'
import { crowded, type Table } from '../../kernel/table'
import { unknownStat } from '../creatures/reading-modifiers'
import { effectsOn, startEffect } from '../effects/effects'
import { secondsLeft } from '../effects/model'
import { refreshInfluences } from '../health/influences'

export function withoutEffects(character: Character): Character {
  const temporary = character.temporary?.from ? undefined : character.temporary
  return { ...character, temporary, influences: character.influences?.filter(({ worn }) => worn) }
}

export function readEffects(campaign: Campaign, { id, temporary }: Character): Sheet['effects'] {
  return effectsOn(campaign, id).map((effect) => {
    const { name, modifiers, conditions, grants, hidden, paused } = effect
    const left = secondsLeft(effect, campaign.clock)
    return withoutBlanks({
      name,
      modifiers,
      conditions,
      grants,
      seconds: left === Infinity ? undefined : Math.max(1, left),
      tempHp: temporary?.from === effect.id ? temporary.hp : undefined,
      hidden: hidden || undefined,
      paused: paused !== null || undefined,
    })
  })
}

/** One that is already running under its name is left alone, and none is ended. */
export function writeEffects(table: Table, character: Character, { effects }: Sheet): Refusal | undefined {
  if (!effects) return undefined
  const { campaign, systems } = table
  const running = effectsOn(campaign, character.id)
  for (const { seconds = null, hidden = false, paused, tempHp, ...effect } of effects) {
    const stray = unknownStat(systems, effect.modifiers)
    if (stray) return { ...stray, field: 'effects' }
    if (findNamed(running, effect.name)) continue
    const id = startEffect(table, { ...effect, seconds, hidden, on: [character.id] })
    const started = campaign.effects[id]
    if (started && paused) started.paused = seconds
    if (tempHp) character.temporary = { hp: tempHp, from: id }
  }
  refreshInfluences(table, [character])
  return crowded(campaign.effects, 'effects')
}
