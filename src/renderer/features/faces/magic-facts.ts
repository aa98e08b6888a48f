import type { Component } from 'vue'
import { roughDuration } from '@shared/base/duration'
import type { Id } from '@shared/base/fields'
import { figure } from '@shared/base/words'
import type { Campaign, Character } from '@shared/engine/campaign'
import type { MagicSystem } from '@shared/kernel/system'
import { whenFrom } from '@shared/world/clock/dates'
import type { Why } from '../../ui/why'

export interface Chip {
  text: string
  why: Why
  icon?: Component
  /** What a click opens, if not the sheet. */
  opens?: 'conditions' | { effect: Id }
  tone?: 'harm' | 'magic' | 'gold'
  /** It is shown however crowded the row is. */
  urgent?: boolean
}

export interface Gauge {
  name: string
  current: number
  max: number
  /** Where the costs of spells fall. */
  ticks: number[]
  why: string
}

/** A magic system's share of a row. */
export interface MagicFacts {
  gauge: Gauge | null
  /** "+5/h", and how it comes about. */
  rate: { text: string; why: string } | null
  /** What the pool is good for, such as "safe up to L3". No buff crowds it out. */
  hint?: Chip
  chips: Chip[]
}

/** For a system whose face says nothing of its own. */
export function plainFacts(system: MagicSystem, campaign: Campaign, character: Character): MagicFacts {
  const reserve = system.reserve(campaign, character)
  if (!reserve) return { gauge: null, rate: null, chips: [] }
  const why = `${figure(reserve.current)} of ${reserve.max} ${reserve.name}.`
  const fullAt = system.fullAt?.(campaign, character) ?? null
  const rate =
    fullAt === null
      ? null
      : {
          text: `full in ${roughDuration(fullAt - campaign.clock)}`,
          why: `Full at ${whenFrom(campaign, fullAt)}.`,
        }
  return { gauge: { ...reserve, ticks: [], why }, rate, chips: [] }
}
