import { everyone, type Campaign, type Character } from '../campaign/model'
import { SYSTEMS } from '../campaign/systems'
import { hitPointsOf, statusOf } from '../health/body'
import { addersOf, gemCapacity, gemsOf, usesLeft } from '../mana/items'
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
    effects: [],
    fudge: null,
    sheet,
  }
}

export function partyJson(campaign: Campaign): string {
  const party = {
    format: 'manaboard-party',
    version: 1,
    clock: { seconds: campaign.clock },
    encounter: null,
    characters: everyone(campaign).map((character) => characterJson(campaign, character)),
  }
  return `${JSON.stringify(party, null, 2)}\n`
}
