import { everyone, type Campaign, type Character } from '../campaign/model'
import { SYSTEMS } from '../campaign/systems'
import { effectsOn } from '../effects/effects'
import { secondsLeft } from '../effects/model'
import { isRunning } from '../encounter/model'
import { lineUp } from '../encounter/order'
import { peopleOf, personOf } from '../encounter/people'
import { isMage } from '../fudge/model'
import { hitPointsOf, statusOf } from '../health/body'
import { addersOf, gemCapacity, gemsOf, usesLeft } from '../mana/items'
import { given } from '../party/sheet'
import { readSheet } from '../party/write-sheet'
import { activityOf } from '../time/activity'

function characterJson(campaign: Campaign, character: Character): object {
  const hp = hitPointsOf(character)
  const sheet = readSheet(campaign, SYSTEMS, character)
  return {
    name: character.name,
    activity: activityOf(campaign, character).activity,
    status: statusOf(character),
    hp: hp && { current: hp.current, max: hp.max.value },
    conDamage: character.conDamage,
    mana: sheet.maxMana === undefined ? null : { current: sheet.mana, max: sheet.maxMana },
    gems: gemsOf(campaign, character.id).map((gem) => ({
      name: gem.name,
      stored: gem.stored,
      capacity: gemCapacity(gem),
    })),
    adders: addersOf(campaign, character.id).map((one) => ({
      name: one.name,
      rating: one.rating,
      usesLeft: usesLeft(one),
    })),
    effects: effectsOn(campaign, character.id).map((effect) => ({
      name: effect.name,
      secondsLeft: secondsLeft(effect, campaign.clock),
    })),
    fudge: isMage(character)
      ? given(sheet, 'endurance', 'maxEndurance', 'components', 'thaumatology', 'aspects', 'arts', 'spells')
      : null,
    sheet,
  }
}

function encounterJson(campaign: Campaign): object | null {
  const { fight } = campaign
  if (!isRunning(fight)) return null
  return {
    round: fight.round,
    active: personOf(campaign, fight.active ?? '')?.name ?? null,
    order: peopleOf(campaign, lineUp(fight)).map(({ id, name }) => ({
      name,
      initiative: fight.places[id]?.count,
    })),
  }
}

export function partyJson(campaign: Campaign): string {
  const party = {
    format: 'manaboard-party',
    version: 1,
    clock: { seconds: campaign.clock },
    encounter: encounterJson(campaign),
    characters: everyone(campaign).map((character) => characterJson(campaign, character)),
  }
  return `${JSON.stringify(party, null, 2)}\n`
}
