import { BookOpen, CircleDot, Gem as GemIcon } from '@lucide/vue'
import { roughDuration } from '@shared/base/duration'
import { explain } from '@shared/base/explained'
import { allOf, count } from '@shared/base/words'
import type { Campaign } from '@shared/engine/campaign'
import { oddsWords, safeCast } from '@shared/systems/mana/advice'
import { callingsOf } from '@shared/systems/mana/classes'
import { missedStudy } from '@shared/systems/mana/daily-study'
import { MANA_WHY } from '@shared/systems/mana/explanations'
import { costOf } from '@shared/systems/mana/house-rules'
import { gemCapacity, roomIn, usesLeft, worthOf } from '@shared/systems/mana/items'
import type { Adder, ManaCharacter, ManaItem } from '@shared/systems/mana/model'
import { oddsOf } from '@shared/systems/mana/odds'
import { picksOwed } from '@shared/systems/mana/picks'
import { manaOf, maxMana } from '@shared/systems/mana/pool'
import { fullAt, hourlyRate } from '@shared/systems/mana/recovery'
import { lowestLevelFor } from '@shared/systems/mana/repertoire'
import { RESUME_DC } from '@shared/systems/mana/sitting'
import { activityOf } from '@shared/world/activity/activity'
import { whenFrom } from '@shared/world/clock/dates'
import { statusOf } from '@shared/world/creatures/body'
import { itemsOf } from '@shared/world/items/items'
import type { Chip, MagicFacts } from '../../features/faces/magic-facts'

export const marksOf = (adder: Adder): string => '●'.repeat(usesLeft(adder)).padEnd(adder.rating, '○')

export function itemWords(campaign: Campaign, item: ManaItem): string {
  const when = (at: number): string => whenFrom(campaign, at)
  if (item.kind === 'adder') {
    const back = item.returns.length > 0 ? ` Back at ${allOf(item.returns.map(when))}.` : ''
    return `${usesLeft(item)} of ${item.rating} uses left.${back}`
  }
  const worth = worthOf(item) > 0 ? `Worth ${item.value} gp.` : `Was ${item.value} gp, now worthless.`
  const retry =
    item.retryAt !== null && item.retryAt > campaign.clock ? `, not before ${when(item.retryAt)}` : ''
  const broken = item.broken
    ? ` Sitting broken by ${item.broken}: resuming takes Concentration DC ${RESUME_DC}${retry}.`
    : ''
  return `Holds ${item.stored} of ${gemCapacity(item)}, with room for ${roomIn(campaign.rules.mana, item)}. ${worth}${broken}`
}

function itemChip(campaign: Campaign, item: ManaItem): Chip {
  const why = itemWords(campaign, item)
  if (item.kind === 'adder')
    return { text: `${item.name} ${marksOf(item)}`, why, icon: CircleDot, tone: 'gold' }
  const broken = item.broken ? ` · broken by ${item.broken}` : ''
  return { text: `${item.name} ${item.stored}${broken}`, why, icon: GemIcon, tone: 'magic' }
}

function safeChip(campaign: Campaign, character: ManaCharacter): Chip | undefined {
  if (statusOf(character) !== 'ok') return undefined
  const plan = safeCast(campaign, character)
  if (plan)
    return {
      text: `safe up to L${plan.level.value}`,
      why: `${MANA_WHY.safe}: ${plan.cost} mana, DC ${plan.dc}; ${oddsWords(oddsOf(plan))}.`,
    }
  const isSpent = manaOf(character) < costOf(campaign.rules.mana, lowestLevelFor(campaign, character))
  return { text: isSpent ? 'spent' : 'nothing safe', why: `${MANA_WHY.safe}: none.` }
}

function bookChips(campaign: Campaign, wizard: ManaCharacter): Chip[] {
  const owed = picksOwed(campaign, wizard)
  const chips: Chip[] = []
  const knowsNone =
    wizard.magic.spells.length === 0 &&
    callingsOf(campaign.rules.mana, wizard).some(({ castsFrom }) => castsFrom === 'known')
  if (knowsNone)
    chips.push({
      text: 'no spells known',
      why: 'Add them on the sheet, or cast by level.',
      icon: BookOpen,
      tone: 'gold',
    })
  if (owed && wizard.inParty)
    chips.push({
      text: `${count(owed.left, 'spell')} to pick`,
      why: `Free spells up to level ${owed.cap}. Pick them on the sheet.`,
      icon: BookOpen,
      tone: 'gold',
    })
  if (missedStudy(campaign, wizard) && statusOf(wizard) === 'ok')
    chips.push({
      text: 'has not studied',
      why: MANA_WHY.missedStudy,
      icon: BookOpen,
    })
  return chips
}

function rateOf(campaign: Campaign, character: ManaCharacter, isFull: boolean): MagicFacts['rate'] {
  const { activity } = activityOf(campaign, character)
  if (activity === 'none') return null
  const rate = hourlyRate(campaign.rules.mana, character, activity)
  const at = fullAt(campaign, character)
  const text = `+${rate.value}/h`
  const why = `Mana an hour: ${explain(rate)}`
  if (at === null) return { text: isFull ? `${text} · full` : text, why }
  return {
    text: `${text} · full in ${roughDuration(at - campaign.clock)}`,
    why: `${why} Full at ${whenFrom(campaign, at)}.`,
  }
}

export function manaFacts(campaign: Campaign, character: ManaCharacter): MagicFacts {
  const rules = campaign.rules.mana
  const max = maxMana(rules, character)
  const items = itemsOf(campaign, character.id).flatMap((item) =>
    item.kind === 'gem' || item.kind === 'adder' ? itemChip(campaign, item) : [],
  )
  if (!max) return { gauge: null, rate: null, chips: items }
  const current = manaOf(character)
  return {
    gauge: { name: 'mana', current, max: max.value, ticks: rules.costs, why: `Maximum ${explain(max)}` },
    rate: rateOf(campaign, character, current === max.value),
    hint: safeChip(campaign, character),
    chips: [...items, ...bookChips(campaign, character)],
  }
}
